import { startMailServer } from "../support/mock-servers.ts";
import { button, createOwner, fill, link, markup, row } from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

test("an operator writes to holders, and is warned that a new venue tells them", async ({
  siteWith,
  visitor,
}) => {
  const [site, { mails }] = await siteWith(startMailServer);
  const id = await site.sale({
    kind: "ticketing",
    title: "A night",
    rules: { venue: "City Hall" },
  });
  const token = site.tokenFor("ann", { email: "ann@example.com", locale: "en" });
  const [body, headers] = [{ lines: [{ item: "a", quantity: 1 }] }, { "idempotency-key": "one" }];
  const { no } = await site.call(token, "POST", `/v1/campaigns/${id}/orders`, body, headers);
  await site.order(id, "bob");
  const page = await visitor(laptop);
  const dialog = page.getByRole("dialog");
  const audience = "By mail: 1 · By SMS: 0 · Cannot be reached: 1";
  await createOwner(page, site);
  await page.goto(`${site.url}/console/campaigns/${id}/messages`);

  await fill(page, { Subject: "Doors open early", Message: markup });
  await button(page, "Preview").click();
  await expect(dialog).toContainText(markup);
  await expect(dialog).toContainText(audience);
  await fill(dialog, { "Send a test to": "olga@example.com" });
  await button(dialog, "Send test").click();
  await expect(page.getByText("The test has been sent.")).toBeVisible();
  await expectAccessible(page);
  await button(dialog, "Send to holders").dblclick();
  await expect(row(page, "Doors open early")).toContainText(/Finished\s*1\s*0\s*0\s*1/);
  expect(mails.map(({ to }) => `${to}`)).toEqual(["olga@example.com", "ann@example.com"]);

  await link(page, "Edit").click();
  const warning = page.getByRole("status").filter({ hasText: "Saving tells all holders" });
  await fill(page, { Title: "A great night" });
  await expect(warning).toHaveCount(0);
  await fill(page, { Venue: "Arena" });
  await expect(warning).toContainText(audience);
  await button(page, "Save").click();
  await link(page, "Messages").click();
  await expect(row(page, "Change of venue: A great night")).toContainText("Finished");
  expect(mails.at(-1).text).toContain("New venue: Arena");
  await expectAccessible(page);

  await page.goto(`${site.url}/orders/${no}#token=${token}`);
  await expect(page.getByText("The time or venue has changed since")).toBeVisible();
});
