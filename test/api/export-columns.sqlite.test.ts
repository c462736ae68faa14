import { parse } from "csv-parse/sync";
import { afterAll, expect, test } from "vitest";
import { totalsOf } from "../../web/console/campaigns/takings/takings.ts";
import { verdict } from "../support/api.ts";
import { startCouriers } from "../support/mock-servers.ts";
import { addKey } from "../support/operators.ts";
import { best, ticketingSteps } from "../support/performances.ts";
import { bargainSteps, drawSteps, prize } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, done } from "../support/task-boards.ts";

const couriers = await startCouriers();
const { api, sql, stop } = await startStack(couriers.settings);
afterAll(() => Promise.all([stop(), couriers.stop()]));

const { performance, invite } = ticketingSteps(api);
const { lottery, draw, give } = drawSteps(api);
const download = (id, name, query = {}) =>
  api.admin("GET", `/campaigns/${id}/${name}.csv?${new URLSearchParams(query)}`);
const sheet = async (...asked) =>
  parse(await done(download(...asked)), { bom: true, columns: true });
const tea = (price) => ({ items: [{ key: "item-1", name: "Tea", price, stock: 9 }] });
const buyTea = (id, userId, quantity = 1) =>
  done(api.order(id, userId, { lines: [{ item: "item-1", quantity }] }));

test.each([
  ["USD", 1850, "18.50"],
  ["USD", 5, "0.05"],
  ["KWD", 37_035, "37.035"],
  ["JPY", 1_000_000_000_000, "1000000000000"],
])("%s %i is exported in major and minor units", async (currency, price, total) => {
  const id = await api.sale({ currency, ...tea(price) });
  await buyTea(id, "ann");

  const [order] = await sheet(id, "orders");

  expect(order).toMatchObject({ total, totalMinor: `${price}`, currency, items: "Tea × 1" });
  expect(order).not.toHaveProperty("amount");
  expect(await sheet(id, "ledger")).toMatchObject([{ itemName: "Tea" }, { itemName: "Tea" }]);
  expect((await api.all(`/campaigns/${id}/ledger`))[0].itemName).toBe("Tea");
});

test("money that the shop took itself is in the export and the totals, unless it was refused", async () => {
  const id = await api.sale({ currency: "USD", perUserLimit: null, ...tea(1850) });
  const [paid, unpaid] = [await buyTea(id, "ann", 2), await buyTea(id, "bob")];
  await api.confirm(paid, "too-little", 1);
  const { history } = await done(api.confirm(paid, "till-7"));
  await api.confirm(paid, "twice");
  await api.confirm(unpaid, "too-little", 1);
  await done(api.refund(paid, { lines: [{ item: "item-1", quantity: 1 }] }));

  const orders = await sheet(id, "orders");

  expect(orders).toMatchObject([
    { provider: "manual", reference: "till-7", totalRefunded: "18.50", totalRefundedMinor: "1850" },
    { provider: "", reference: "", paidAt: "" },
  ]);
  expect(Date.parse(orders[0].paidAt)).toBe(Date.parse(history[0].at));
  expect(totalsOf(await done(api.admin("GET", `/campaigns/${id}/takings`)))).toEqual([
    ["captured", 3700, 1],
    ["returned", 1850, 1],
    ["owed", 0, 0],
    ["net", 1850, 0],
  ]);
});

test("times and days are the campaign's own, across a change of its clocks", async () => {
  const id = await api.sale({ timeZone: "Europe/Berlin", ...tea(1) });
  const times = [
    "2026-10-24T23:59:59.999+02:00",
    "2026-10-25T00:00:00.000+02:00",
    "2026-10-25T02:59:59.999+02:00",
    "2026-10-25T02:00:00.000+01:00",
    "2026-10-25T23:59:59.999+01:00",
    "2026-10-26T00:00:00.000+01:00",
  ];
  for (const time of times) {
    const { no } = await buyTea(id, time);
    await sql("update orders set created_at = ? where no = ?", [Date.parse(time), no]);
  }
  const within = async (query) => (await sheet(id, "orders", query)).map((row) => row.createdAt);

  expect(await within({})).toEqual(times);
  expect(await within({ from: "2026-10-25", to: "2026-10-25" })).toEqual(times.slice(1, 5));
  expect(await within({ from: times[2], to: times[4] })).toEqual(times.slice(2, 4));
  for (const query of [
    { from: "2026-02-30" },
    { to: "2026-10-25T10:00" },
    { from: "25.10.2026" },
    { to: "2026-10-24", from: "2026-10-25" },
  ]) {
    const { errors } = (await download(id, "orders", query)).body;
    expect(errors).toMatchObject([{ field: Object.keys(query)[0] }]);
  }
});

test("every export of people has their contacts and their items' names, and the ledger has no contact", async () => {
  const [email, contact] = ["Cat@Example.com", "cat@example.com"];
  const night = await performance({ items: [{ key: "a", name: "Stalls", price: 1, stock: 9 }] });
  const { userId } = await done(invite(night, { ...best(1), userId: email }));
  const drawn = await lottery({ items: [prize("a", 1_000_000, { name: "Mug" })] });
  await done(give(drawn, email));
  await done(draw(drawn, "ann", { name: "Ann Lee" }));
  const { offer, start } = bargainSteps(api);
  const [offered, board] = [await offer({ item: { name: "Kettle" } }), await aBoard(api)];
  await done(start(offered, "cat"));
  await done(draw(drawn, "cat"));
  await board.reach("fulfilled", "cat");
  for (const table of ["bargains", "draws", "orders"])
    await sql(`update ${table} set user_id = ? where user_id = 'cat'`, [userId]);

  expect(await sheet(night, "attendees")).toMatchObject([{ contact, itemName: "Stalls" }]);
  expect(await sheet(drawn, "orders")).toMatchObject([
    { contact, items: "Mug × 1", delivery: "goods" },
    { name: "Ann Lee", contact: "" },
    { contact },
  ]);
  expect(await sheet(drawn, "draws")).toMatchObject([
    { name: "Ann Lee", prizeName: "Mug", rolledName: "Mug", delivery: "goods" },
    { contact },
  ]);
  expect(await sheet(offered, "bargains")).toMatchObject([{ contact, itemName: "Kettle" }]);
  expect(await sheet(board.id, "earnings")).toMatchObject([{ contact, reward: "1.00" }]);

  const { key: token } = await addKey(api, ["campaigns:read", "tickets:admit", "orders:write"]);
  const path = `/v1/admin/campaigns/${night}`;
  const answers = [
    await api.send("GET", `${path}/ledger.csv`, { token }),
    await api.send("POST", `${path}/ticket-search`, { token, body: { text: userId } }),
    await api.send("POST", `${path}/complimentary`, { token, body: { ...best(1), userId } }),
    await api.send("POST", "/v1/admin/people/look-up", { token, body: { people: [userId] } }),
  ];
  expect(answers.map(verdict)).toEqual(["200", "200", "201", "403 forbidden"]);
  expect(JSON.stringify(answers)).not.toContain(contact);
});
