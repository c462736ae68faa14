import { button, heading, link } from "./support/console.ts";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";

test("a board with eligibility asks a visitor to sign in, and opens to its own workers only", async ({
  site,
  visitor,
}) => {
  const id = await site.sale({
    kind: "tasks",
    title: "Night shift",
    eligibility: { tags: ["crew"] },
    items: [{ key: "a", name: "Lock up", price: 2000 }],
  });
  const page = await visitor(phone);
  const board = `${site.url}/campaigns/${id}`;
  async function openAs(userId, tags, url) {
    await page.goto("about:blank");
    await page.goto(`${url}#token=${site.tokenFor(userId, { tags })}`);
  }

  await page.goto(board);
  await expect(heading(page, "For selected members only.")).toBeVisible();
  await expect(link(page.getByRole("main"), "Sign in")).toBeVisible();
  await expectAccessible(page);

  await openAs("bob", [], board);
  await expect(page.getByText("Your account is not one of them.")).toBeVisible();
  await expect(page.getByText(/Night shift|Lock up/)).toHaveCount(0);

  await openAs("ann", ["crew"], `${site.url}/`);
  await page.getByRole("link", { name: /Night shift/ }).click();
  await expect(page.getByText("Lock up")).toBeVisible();
  await page.reload();
  await button(page, "Grab").click();
  await expect(page.getByText("Time left to accept")).toBeVisible();
});
