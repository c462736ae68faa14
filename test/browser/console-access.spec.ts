import {
  aPhoto,
  button,
  choose,
  createOwner,
  field,
  fill,
  finishDialog,
  heading,
  link,
  markup,
  password,
  row,
  signIn,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

const menuOf = (page) => page.getByRole("navigation", { name: "Menu" }).getByRole("link");

test("operators see what their role allows, until they are disabled", async ({ site, visitor }) => {
  const [owner, staff] = [await visitor(laptop), await visitor(laptop)];
  await createOwner(owner, site);
  const id = await site.sale();
  const { no } = await site.order(id, "buyer-1");
  await link(owner, "Operators").click();
  await button(owner, "Add an operator").click();
  await fill(owner, { Name: markup, Username: "OWNER", Password: password });
  await button(owner, "Save").click();
  await expect(field(owner, "Username")).toHaveAccessibleDescription(/already has this username/);
  await expectAccessible(owner);
  await fill(owner, { Username: "reader" });
  await finishDialog(owner, "Save");
  await expect(row(owner, "reader")).toContainText(markup);
  await expectAccessible(owner);

  await staff.goto(`${site.url}/console/orders/${no}`);
  await signIn(staff, "reader");
  await expect(heading(staff, "History")).toBeVisible();
  await expect(menuOf(staff)).toHaveText([
    "Campaigns",
    "Shows",
    "Orders",
    "People",
    "Blocklist",
    "Payments",
    "Box-office shifts",
    "My account",
  ]);
  await expect(staff.getByRole("main").getByRole("button")).toHaveCount(0);
  await staff.goto(`${site.url}/console/campaigns/${id}/items`);
  await expect(row(staff, "Black")).toBeVisible();
  await expect(staff.getByRole("main").getByRole("button")).toHaveCount(0);
  await staff.goto(`${site.url}/console/campaigns/${id}/fair-access`);
  await expect(field(staff, "Use a waiting room")).toBeDisabled();
  await expect(staff.getByRole("main").getByRole("button")).toHaveCount(0);

  await button(row(owner, "reader"), "Edit").click();
  await choose(owner, "Role", "Door staff");
  await finishDialog(owner, "Save");
  await expect(heading(staff, "Door")).toBeVisible();
  await expect(menuOf(staff)).toHaveText(["Door", "My account"]);
  await staff.goto(`${site.url}/console/orders`);
  await expect(heading(staff, "Door")).toBeVisible();

  await button(row(owner, "reader"), "Set password").click();
  await fill(owner, { "New password": "a newer password" });
  await expectAccessible(owner);
  await finishDialog(owner, "Save");
  await staff.reload();
  await signIn(staff, "reader", "a newer password");
  await expect(heading(staff, "Door")).toBeVisible();

  await button(row(owner, "reader"), "Edit").click();
  await owner.getByText("Disable this operator").click();
  await finishDialog(owner, "Save");
  await expect(row(owner, "reader")).toContainText("Disabled");
  await staff.reload();
  await expect(heading(staff, "Sign in")).toBeVisible();

  await button(row(owner, "Owner"), "Edit").click();
  await choose(owner, "Role", "Manager");
  await button(owner, "Save").click();
  await expect(owner.getByText("This is the last owner.")).toBeVisible();
});

test("an API key is shown once, works, and is revoked", async ({ site, visitor }) => {
  const page = await visitor({ ...laptop, permissions: ["clipboard-read", "clipboard-write"] });
  await createOwner(page, site);
  await link(page, "API keys").click();
  await button(page, "New API key").click();
  await fill(page, { Name: "Payments" });
  await button(page, "Create key").click();
  await expect(page.getByText("Choose at least one.")).toBeVisible();
  await page.getByText("orders:read").click();
  await expectAccessible(page);
  await button(page, "Create key").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const key = await page.evaluate(() => navigator.clipboard.readText());
  await expect(page.getByText(key)).toBeVisible();
  await expectAccessible(page);
  await finishDialog(page, "Done");
  await expect(page.getByText(key)).toHaveCount(0);
  await expectAccessible(page);

  const headers = { authorization: `Bearer ${key}` };
  const statusOf = async (path) =>
    (await fetch(`${site.url}/v1/admin/${path}`, { headers })).status;
  expect([await statusOf("orders"), await statusOf("campaigns")]).toEqual([200, 403]);
  await button(page, "Revoke").click();
  await finishDialog(page, "Revoke");
  await expect(row(page, "Payments")).toContainText("Revoked");
  expect(await statusOf("orders")).toBe(401);

  await link(page, "Action log").click();
  await expect(page.locator("tbody tr")).toHaveText([
    /Revoked an API key.*Owner \(owner\).*Payments/,
    /Created an API key.*orders:read/,
    /Signed in/,
    /Created the owner/,
  ]);
  await expectAccessible(page);
});

test("the shop's settings are saved as typed", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  await link(page, "Shop settings").click();
  await fill(page, {
    "Shop name": markup,
    Contact: "help@example.com",
    "Terms of sale": "One.\nTwo.",
    "Privacy notice": "Private.",
    Footer: "Footer.",
    Colour: "#27408b",
    "Legal name": "Example Ltd",
    "Tax number": "GB 123",
    "ICP number": "京ICP备00000000号",
  });
  await page.locator("input[type=file]").setInputFiles(await aPhoto(page, 40, 40));
  await expect(page.getByAltText("Picture 1")).toBeVisible();
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();

  await page.reload();
  await expect(field(page, "Shop name")).toHaveValue(markup);
  await expectAccessible(page);
  expect(await (await fetch(`${site.url}/v1/shop`)).json()).toMatchObject({
    name: markup,
    logo: expect.any(String),
    contact: "help@example.com",
    terms: "One.\nTwo.",
    privacy: "Private.",
    footer: "Footer.",
    colour: "#27408b",
    seller: { name: "Example Ltd", address: "", taxNumber: "GB 123" },
    icpNumber: "京ICP备00000000号",
  });
});
