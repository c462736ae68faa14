import {
  button,
  createOwner,
  field,
  fill,
  heading,
  link,
  password,
  signIn,
} from "./support/console.ts";
import { expect, laptop, test } from "./support/fixtures.ts";

test("a changed form asks before it is left", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const id = await site.sale();
  const asked = [];
  let isLeaving = false;
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    return isLeaving ? dialog.accept() : dialog.dismiss();
  });

  for (const [path, label] of [
    ["campaigns/new", "Title"],
    [`campaigns/${id}/edit`, "Title"],
    ["settings", "Shop name"],
  ]) {
    await page.goto(`${site.url}/console/${path}`);
    await fill(page, { [label]: "Typed" });
    isLeaving = false;
    await link(page, "Orders").click();
    await page.evaluate(() => location.reload());
    await expect.poll(() => asked).toEqual(["confirm", "beforeunload"]);
    await expect(field(page, label)).toHaveValue("Typed");
    isLeaving = true;
    await link(page, "Orders").click();
    await expect(heading(page, "Orders")).toBeVisible();
    expect(asked.splice(0)).toHaveLength(3);
  }

  await link(page, "Shop settings").click();
  await fill(page, { "Shop name": "Kept " });
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await link(page, "Orders").click();
  await expect(heading(page, "Orders")).toBeVisible();
  expect(asked).toEqual([]);
});

test("a form outlasts its session, for the same operator only", async ({ site, visitor }) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  await site.admin("POST", "/operators", {
    username: "other",
    name: "Other",
    role: "manager",
    password,
  });
  async function loseSession(action) {
    await page.context().clearCookies();
    await button(page, action).click();
    await expect(heading(page, "Sign in")).toBeVisible();
  }

  await link(page, "New campaign").click();
  await fill(page, { Title: "Typed", "Item name": "Case", "Price (USD)": "5", Stock: 7 });
  await loseSession("Create draft");
  await signIn(page, "owner");
  await expect(field(page, "Stock")).toHaveValue("7");
  await button(page, "Create draft").click();
  await expect(heading(page, "Typed")).toBeVisible();

  const id = await site.sale();
  await page.goto(`${site.url}/console/campaigns/${id}/edit`);
  await fill(page, { Title: "Renamed" });
  await loseSession("Save");
  await site.admin("PATCH", `/campaigns/${id}`, { holdSeconds: 77 });
  await signIn(page, "owner");
  await button(page, "Save").click();
  await expect(heading(page, "Renamed")).toBeVisible();
  expect((await site.admin("GET", `/campaigns/${id}`)).holdSeconds).toBe(77);

  await link(page, "Shop settings").click();
  await fill(page, { Footer: "Private" });
  await loseSession("Save");
  await signIn(page, "owner");
  await expect(field(page, "Footer")).toHaveValue("Private");
  await loseSession("Save");
  await signIn(page, "other");
  await expect(field(page, "Footer")).toHaveValue("");
});
