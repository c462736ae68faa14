import {
  button,
  choose,
  createOwner,
  field,
  fill,
  finishDialog,
  link,
  markup,
  row,
} from "./support/console.ts";
import { expect, expectAccessible, laptop, test } from "./support/fixtures.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const tick = (page, label) => page.getByText(label, { exact: true }).click();
const lines = [{ item: "a", quantity: 1 }];

/** The body of the answer, also of a refusal. */
async function post(site, userId, path, body = {}) {
  const response = await fetch(`${site.url}/v1${path}`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${site.tokenFor(userId)}`,
      "content-type": "application/json",
      "idempotency-key": crypto.randomUUID(),
      "rushgate-device": `phone-of-${userId}`,
    },
    body: JSON.stringify(body),
  });
  return response.json();
}

test("an operator sets a sale's fair access terms, watches its room, and switches them off", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const id = await site.sale({ stock: 1 });
  const terms = () => site.admin("GET", `/campaigns/${id}`);
  await page.goto(`${site.url}/console/campaigns/${id}`);
  await link(page, "Fair access").click();

  await tick(page, "Use a waiting room");
  await tick(page, "Always");
  const challenged = page.getByRole("group", { name: "Ask before" });
  await expect(challenged.locator("label")).toHaveText(["Ordering", "Joining the waiting room"]);
  await tick(challenged, "Joining the waiting room");
  await button(page, "Add a rule").click();
  await choose(page, "For each", "Device");
  await tick(page, "Only some people may take part");
  await fill(page, { "Unused passes for each unit": "0", "At most": 3, "For each IP address": 4 });
  await button(page, "Save").click();
  await expect(field(page, "Unused passes for each unit")).toHaveAccessibleDescription(/0\.01 to/);
  await expect(field(page, "Tags")).toHaveAccessibleDescription(/Enter a tag/);
  await fill(page, {
    "Unused passes for each unit": "0.5",
    "A pass lasts (seconds)": 600,
    Tags: "vip, staff",
    "Lowest level": -2,
    "Open to everyone from": "2020-01-01T08:00",
  });
  await button(page, "Save").click();
  const room = region(page, "The waiting room now");
  await expect(room).toContainText("Admitting");
  expect(await terms()).toMatchObject({
    waitingRoom: { admitPerSecond: 50, passSeconds: 600, passesPerUnit: 0.5, headStartSeconds: 10 },
    challenge: { when: "always", actions: ["order"] },
    rateRules: [{ action: "order", subject: "device", count: 3, seconds: 60 }],
    caps: { perAddress: 4 },
    eligibility: { tags: ["vip", "staff"], minLevel: -2, until: "2020-01-01T00:00:00.000Z" },
  });

  const join = async (userId) => (await post(site, userId, `/campaigns/${id}/queue`)).pass;
  await expect.poll(() => join("ann")).toBeTruthy();
  // Someone who is not heard from is passed over, so Bob keeps looking.
  await expect(async () => {
    await join("bob");
    await expect(room).toContainText(/Waiting\s*1.*Admitted\s*1.*Passes out\s*1/, {
      timeout: 2000,
    });
  }).toPass();
  await expectAccessible(page);
  await post(site, "bob", `/campaigns/${id}/orders`, { lines });
  await link(page, "Live").click();
  await expect(page.getByText("No waiting room pass")).toBeVisible();

  await link(page, "Fair access").click();
  await expect(field(page, "Open to everyone from")).toHaveValue("2020-01-01T08:00");
  await site.admin("PATCH", `/campaigns/${id}`, { caps: { perDevice: 9 } });
  await tick(page, "Use a waiting room");
  await tick(page, "Off");
  await button(page, "Remove").click();
  await tick(page, "Only some people may take part");
  await button(page, "Save").click();
  await expect(room).toHaveCount(0);
  expect(await terms()).toMatchObject({
    waitingRoom: null,
    challenge: null,
    rateRules: [],
    caps: { perDevice: 9 },
    eligibility: null,
  });
  await link(page, "Action log").click();
  await expect(row(page, "Rate rules: Ordering, by Device: 3 in 60 s")).toBeVisible();
});

test("an operator blocks a noisy user and some ranges, sees what followed, and lifts the blocks", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const saleId = await site.sale({ title: markup });
  const offerId = await site.sale({
    kind: "bargain",
    title: "Kettle week",
    items: [{ key: "a", name: "Kettle", price: 10_000, floorPrice: 4000, cuts: 3, stock: 5 }],
  });
  const bargain = await post(site, "ann", `/campaigns/${offerId}/bargains`, { item: "a" });
  const order = () => post(site, "bot", `/campaigns/${saleId}/orders`, { lines });
  await link(page, "Blocklist").click();
  await expect(page.getByText("Nobody is blocked.")).toBeVisible();

  for (let sent = 0; sent < 3; sent++) await order();
  const noisy = row(region(page, "Noisiest users"), "bot");
  await expect(noisy).toContainText("3");
  await expect(region(page, "Noisiest devices")).toContainText("phone-of-bot");
  await button(noisy, "Block bot").click();
  await expect(field(page, "Reason")).toHaveValue("Requests in two minutes: 3");
  await tick(page, "Silent block");
  await expectAccessible(page);
  await finishDialog(page, "Block");
  const [block] = (await site.admin("GET", "/blocks")).data;
  expect(block).toMatchObject({ subject: "user", value: "bot", mode: "silent" });
  expect((Date.parse(block.expiresAt) - Date.parse(block.createdAt)) / 3_600_000).toBeCloseTo(
    24,
    1,
  );
  expect(await order()).toMatchObject({ code: "all_held" });
  await post(site, "bot", `/bargains/${bargain.id}/helps`);

  await button(page, "Add blocks").click();
  await tick(page.getByRole("dialog"), "IP address");
  await fill(page, { "Addresses or ranges": "203.0.113.9/24\n10.0.0.0/4", Reason: markup });
  await choose(page, "Lasts", "Until lifted");
  await button(page.getByRole("dialog"), "Block").click();
  await expect(field(page, "Addresses or ranges")).toHaveAccessibleDescription(
    /^10\.0\.0\.0\/4: Enter an IP address/,
  );
  await fill(page, { "Addresses or ranges": "203.0.113.9/24\n198.51.100.7" });
  await finishDialog(page, "Block");
  const blocks = region(page, "Blocks in force");
  await expect(row(blocks, "203.0.113.0/24")).toContainText(markup);
  await expect(row(blocks, "Until lifted")).toHaveCount(2);
  await expectAccessible(page);
  await fill(page, { "User id, phone, email, device id, address or range": "198.51.100.7" });
  await button(page, "Search").click();
  await expect(row(blocks, "Until lifted")).toHaveCount(1);
  await button(blocks, "Lift the block on 198.51.100.7/32").click();
  await finishDialog(page, "Lift");
  await expect(page.getByText("No block has exactly this value.")).toBeVisible();

  // Refusals are reported once a second, and the person's page reads them once.
  await expect
    .poll(async () => (await site.admin("GET", "/refusals?userId=bot")).data[0]?.code)
    .toBe("all_held");
  await link(noisy, "bot").click();
  await expect(row(region(page, "Helps given"), "Kettle week")).toContainText("Void");
  await expect(row(region(page, "Recent refusals"), "Held by others")).toContainText(markup);
  const standing = region(page, "Blocklist");
  await expect(standing).toContainText("Silent block");
  await expectAccessible(page);
  await button(standing, "Lift").click();
  await finishDialog(page, "Lift");
  await expect(standing).toContainText("Not blocked");
  expect(await order()).toMatchObject({ code: "limit_reached" });
  await button(standing, "Block").click();
  await fill(page, { Reason: "Scripted orders" });
  await finishDialog(page, "Block");
  await expect(standing).toContainText("Open block");
  expect(await order()).toMatchObject({ code: "blocked" });

  await link(page, "Action log").click();
  await expect(row(page, "Scripted orders")).toContainText("Added to the blocklist");
  await expect(row(page, "Lifted a block")).toHaveCount(2);
});

test("a room offers its stock settings only where taking part takes stock", async ({
  site,
  visitor,
}) => {
  const page = await visitor(laptop);
  await createOwner(page, site);
  const items = [{ key: "a", name: "Kettle", price: 1000, floorPrice: 0, cuts: 2, stock: 1 }];

  for (const reserveStock of [true, false]) {
    const terms = {
      kind: "bargain",
      items,
      rules: { reserveStock },
      waitingRoom: { admitPerSecond: 7 },
    };
    await page.goto(`${site.url}/console/campaigns/${await site.sale(terms)}/fair-access`);
    await expect(page.getByRole("checkbox", { name: "Use a waiting room" })).toBeChecked();
    for (const label of ["Unused passes for each unit", "Head start (seconds)"]) {
      await expect(field(page, label)).toHaveCount(reserveStock ? 1 : 0);
    }
  }
});
