import { afterAll, expect, onTestFinished, test } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { bargainSteps, importSheet, offerTerms } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const { api, stop } = await startStack(allowLoopback);
afterAll(stop);

const { offer, start, help, buy, look } = bargainSteps(api);
const read = async (id, part = "") => (await api.admin("GET", `/campaigns/${id}${part}`)).body;

test("a bargain shows strangers masked names and no ids, and each viewer their own part", async () => {
  const id = await offer();
  const { body: bargain } = await start(id, "owner-id", { name: "张小三" });
  const { body: first } = await help(bargain, "friend-id", { name: "李四" });
  await help(bargain, "nameless-id");
  const as = async (userId) =>
    (await api.shopper(userId, "GET", `/v1/bargains/${bargain.id}`)).body;

  const shown = await look(bargain);

  expect(shown).toMatchObject({ name: "张**三", cuts: 3, cutsMade: 2, isMine: false, myCut: null });
  expect(shown.helps).toMatchObject([{ name: null }, { name: "李**", cut: first.cut }]);
  expect(JSON.stringify(shown)).not.toMatch(/-id|小|四/);
  expect(await as("owner-id")).toMatchObject({ isMine: true, myCut: null });
  expect(await as("friend-id")).toMatchObject({ isMine: false, myCut: first.cut });
});

test("a bargain shows its latest 20 helps, and the rest come in pages", async () => {
  const { body: bargain } = await start(await offer({ item: { cuts: 30 } }), "ann");
  await crowd(22, (at) => help(bargain, `friend-${at}`));
  const page = async (query) =>
    (await api.send("GET", `/v1/bargains/${bargain.id}/helps?limit=20${query}`)).body;

  const first = await page("");

  expect(first.data).toEqual((await look(bargain)).helps);
  expect(await page(`&cursor=${first.nextCursor}`)).toMatchObject({
    data: [{ number: 2 }, { number: 1 }],
    nextCursor: null,
  });
});

test("results are listed, totalled, exported and announced, and a copy starts afresh", async () => {
  const receiver = await addReceiver(api, { events: ["bargain.won"] }, onTestFinished);
  const id = await offer({ item: { cuts: 1 }, rules: { buyEarly: true } });
  const bargains = [];
  for (const userId of ["ann", "bob", "=cat"]) bargains.push((await start(id, userId)).body);
  await help(bargains[0], "dan");
  await buy(bargains[1], "bob");

  expect(await read(id, "/bargain-totals")).toEqual({ started: 3, helps: 1, won: 1, bought: 1 });
  const { data, nextCursor } = await read(id, "/bargains?limit=2");
  expect(data.map(({ status }) => status)).toEqual(["open", "bought"]);
  expect((await read(id, `/bargains?cursor=${nextCursor}`)).data).toMatchObject([
    { userId: "ann" },
  ]);
  const { body: mine } = await api.shopper("bob", "GET", `/v1/campaigns/${id}/bargains`);
  expect(mine.data).toMatchObject([{ id: bargains[1].id }]);
  const lines = (await read(id, "/bargains.csv")).replaceAll('"', "").trim().split(/\r?\n/);
  expect(lines.slice(1)).toEqual([
    expect.stringContaining(",ann,,,a,A,won,10.00,1000,4.00,400,4.00,400,CNY,1,1,"),
    expect.stringContaining(",bob,,,a,A,bought,10.00,1000,10.00,1000,4.00,400,CNY,1,0,"),
    expect.stringContaining(",'=cat,,,a,A,open,"),
  ]);
  await receiver.drained();
  expect(receiver.events()).toMatchObject([
    { type: "bargain.won", data: { userId: "ann", amount: 400, bargain: { id: bargains[0].id } } },
  ]);

  const { body: copy } = await api.admin("POST", `/campaigns/${id}/copy`);
  expect(copy).toMatchObject({
    rules: { buyEarly: true },
    items: [{ floorPrice: 400, cuts: 1, available: 10 }],
  });
  expect((await read(copy.id, "/bargain-totals")).started).toBe(0);
  await api.expectCleanAudit(copy.id);
});

test("cancelling an offer ends its bargains, and undoes their orders", async () => {
  const id = await offer({ item: { cuts: 1 }, rules: { reserveStock: true } });
  const [{ body: won }, { body: open }] = [await start(id, "ann"), await start(id, "bob")];
  await help(won, "cat");
  await api.confirm({ no: won.orderNo, amount: 400 });

  await api.admin("POST", `/campaigns/${id}/cancel`, {});

  await expect.poll(() => api.stock(id)).toMatchObject({ available: 10 });
  expect((await look(open)).status).toBe("expired");
  await api.expectCleanAudit(id);
});

test("an offer takes no plain order, and other campaigns take no bargain", async () => {
  const id = await offer();

  expect(verdict(await api.order(id, "ann"))).toBe("409 wrong_state");
  expect(verdict(await start(await api.sale(), "ann"))).toBe("409 wrong_state");
  expect(verdict(await start(await api.draft(offerTerms()), "ann"))).toBe("404 not_found");
  expect(verdict(await help({ id: id + "0".repeat(16) }, "ann"))).toBe("404 not_found");
});

test.each([
  ["items[0].floorPrice", { item: { floorPrice: undefined } }],
  ["items[0].floorPrice", { item: { floorPrice: 1000 } }],
  ["items[0].floorPrice", { item: { floorPrice: -1 } }],
  ["items[0].cuts", { item: { cuts: 0 } }],
  ["items[0].cuts", { item: { cuts: 601 } }],
  ["items[0].oddsPpm", { item: { oddsPpm: 1 } }],
  ["rules.curve.sharePercent", { rules: { curve: { firstHelps: 1, sharePercent: 100 } } }],
  ["rules.chancesPerDay", { rules: { chancesPerDay: 1 } }],
])("a new offer is refused, naming %s, for %j", async (field, terms) => {
  const rest = { title: "T", currency: "CNY", timeZone: "UTC" };

  const { status, body } = await api.admin("POST", "/campaigns", { ...rest, ...offerTerms(terms) });

  expect([status, body.errors?.map((error) => error.field)]).toEqual([400, [field]]);
});

test("items are imported with their floor and cuts, and a row that cannot work is named", async () => {
  const id = await offer();
  const sheet = "名称,价格,库存,底价,砍价人数\n水壶,199,5,¥99.50,2人\n";

  const { body: refused } = await importSheet(api, id, "items", `${sheet}杯,9,1,9,1\n笔,1,1,0,101`);
  await importSheet(api, id, "items", sheet);

  expect(refused.errors).toMatchObject([
    { row: 3, field: "floorPrice" },
    { row: 4, field: "cuts" },
  ]);
  expect((await read(id)).items).toMatchObject([{}, { price: 19_900, floorPrice: 9950, cuts: 2 }]);
});

test("a running bargain and its reservation follow the offer's close", async () => {
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const id = await offer({ closesAt: inHours(2), rules: { reserveStock: true } });
  const { body: bargain } = await start(id, "ann");
  const order = async () => (await api.admin("GET", `/orders/${bargain.orderNo}`)).body;

  for (const closesAt of [inHours(3), inHours(1)]) {
    await api.admin("PATCH", `/campaigns/${id}`, { closesAt });
    expect((await look(bargain)).expiresAt).toBe(closesAt);
    await expect.poll(order).toMatchObject({ status: "held", holdUntil: closesAt });
  }
  await api.admin("POST", `/campaigns/${id}/close`);

  await expect.poll(order).toMatchObject({ status: "expired" });
  await api.expectCleanAudit(id);
});

test.each([{}, { perUserLimit: null, item: { perUserLimit: 1 } }])(
  "a bargain says so while its owner is at the limit, under %j",
  async (terms) => {
    const id = await offer({ ...terms, rules: { buyEarly: true } });
    const [first, second] = [(await start(id, "ann")).body, (await start(id, "ann")).body];
    expect((await look(second)).isOwnerAtLimit).toBe(false);

    const { body: order } = await buy(first, "ann");

    expect(await look(second)).toMatchObject({ status: "open", isOwnerAtLimit: true });
    const { body: mine } = await api.shopper("ann", "GET", `/v1/campaigns/${id}/bargains`);
    expect(mine.data.map(({ isOwnerAtLimit }) => isOwnerAtLimit)).toEqual([true, false]);
    await api.shopper("ann", "POST", `/v1/orders/${order.no}/cancel`);
    expect((await look(second)).isOwnerAtLimit).toBe(false);
  },
);
