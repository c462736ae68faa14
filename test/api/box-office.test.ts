import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { cashierSteps } from "../support/box-office.ts";
import { wideRoom } from "../support/fairness.ts";
import { signInByCode, startCouriers } from "../support/mock-servers.ts";
import { addKey, signInAsNew } from "../support/operators.ts";
import { best, chosen, standing, ticketingSteps } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";

const couriers = await startCouriers();
const { api, sql, stop } = await startStack({ ...couriers.settings, noticeChannels: "email" });
afterAll(() => stop().then(couriers.stop));

const { performance, draftPerformance, purchase, manage, takenSeats } = ticketingSteps(api);

async function aTill(name = "A till") {
  const { key } = await addKey(api, ["tickets:sell"], name);
  return cashierSteps(api, { authorization: `Bearer ${key}` });
}

test("a shift sums its sales by currency and method, and so do the revenue and the export", async () => {
  const [id, abroad] = [await performance(), await performance({ currency: "USD" })];
  const till = await aTill("Window 1");
  expect(await till.shift()).toBeNull();
  const cash = await till.sell(id, best(3));
  await till.sell(id, best(2, "floor"), { method: "card", reference: "0042" });
  await till.sell(abroad);
  await till.hold(id);
  await (await aTill()).sell(abroad);

  await api.refund(cash, { reference: "r", tickets: [cash.tickets[0].id] });

  const shift = await till.shift();
  expect(shift).toMatchObject({ cashier: "Window 1", endedAt: null });
  const money = (taken, refunded = 0) => ({ taken, refunded });
  expect(shift.totals).toEqual([
    { currency: "CNY", orders: 2, tickets: 5, cash: money(300, 100), card: money(80) },
    { currency: "USD", orders: 1, tickets: 1, cash: money(100), card: money(0) },
  ]);
  expect(await api.all("/box-office/shifts")).toContainEqual(shift);
  expect((await manage(id, "GET", "/takings")).body).toMatchObject({
    confirmedByHand: { count: 2, amount: 380 },
    refunds: { manual: { count: 1, amount: 100 } },
  });
  const rows = (await manage(id, "GET", "/box-office.csv")).body.trim().split(/\r?\n/);
  expect(rows.slice(1).map((row) => row.split(",").slice(4).join())).toEqual([
    "cash,,3,3.00,300,1.00,100,CNY",
    expect.stringMatching(/^card,.*0042.*,2,0.80,80,0.00,0,CNY$/),
  ]);
  await api.expectCleanAudit(id);
});

test("a cashier reaches their own sales until the shift ends, and nobody else's", async () => {
  const id = await performance();
  const cat = cashierSteps(api, (await signInAsNew(api, "cat", "cashier")).headers);
  const other = await aTill();
  const [sold, held] = [await cat.sell(id), (await cat.hold(id)).body];
  const listed = async () =>
    (await cat.send("GET", `/campaigns/${id}/box-office/sales`)).body.data.map(({ no }) => no);
  const reach = async (order) =>
    [await cat.onSale("GET", order, ""), await cat.onSale("GET", order, "/tickets.pdf")].map(
      verdict,
    );

  for (const order of [await other.sell(id), await purchase(id, "ann")])
    expect(await reach(order)).toEqual(["404 not_found", "404 not_found"]);
  expect(await listed()).toEqual([held.no, sold.no]);
  expect(await reach(sold)).toEqual(["200", "200"]);
  expect(await reach(held)).toEqual(["200", "409 wrong_state"]);
  expect(sold.tickets[0]).not.toHaveProperty("code");

  const shift = await cat.shift();
  expect(verdict(await other.endShift(shift))).toBe("404 not_found");
  const ended = await cat.endShift(shift);

  expect(await reach(sold)).toEqual(["404 not_found", "404 not_found"]);
  expect(await listed()).toEqual([held.no]);
  await cat.pay(held);
  expect((await cat.endShift(shift)).body).toEqual(ended.body);
  expect(await cat.shift()).toMatchObject({ endedAt: null, totals: [{ orders: 1 }] });
});

test("the list has what the box office can sell, and a waiting room does not stop it", async () => {
  const startedAgo = (hours) => ({
    rules: { startsAt: new Date(Date.now() - hours * 3_600_000).toISOString() },
  });
  const [running, guarded] = [await performance(), await performance({ waitingRoom: wideRoom })];
  const [over, cancelled] = [await performance(), await performance()];
  await manage(running, "PATCH", "", startedAgo(2));
  await manage(over, "PATCH", "", startedAgo(13));
  await manage(cancelled, "POST", "/cancel", {});
  const all = [running, guarded, over, cancelled, await draftPerformance(), await api.sale()];
  const till = await aTill();

  const ids = (await api.all("/box-office/performances")).map(({ id }) => id);

  expect(all.filter((id) => ids.includes(id))).toEqual([running, guarded]);
  expect((await Promise.all(all.map((id) => till.hold(id)))).map(verdict)).toEqual([
    ...["201", "201", "409 closed", "409 closed", "409 not_open", "409 wrong_state"],
  ]);
});

test("a cashier who is limited to one performance sells only that, and still has a shift", async () => {
  const [own, other] = [await performance(), await performance()];
  const { operator, headers } = await signInAsNew(api, "dan", "cashier");
  await api.admin("PATCH", `/operators/${operator.id}`, { campaignIds: [own] });
  const dan = cashierSteps(api, headers);

  await dan.sell(own);

  expect(verdict(await dan.hold(other))).toBe("403 forbidden");
  expect((await dan.send("GET", "/box-office/performances")).body.data).toMatchObject([
    { id: own },
  ]);
  expect(verdict(await dan.endShift(await dan.shift()))).toBe("200");
});

test("a buyer who gives an address is mailed, and finds the order on signing in", async () => {
  const [id, till] = [await performance(), await aTill()];
  const refusals = ["not an address", "13800138000"].map((contact) =>
    till.hold(id, { ...best(1), contact }),
  );
  for (const { body } of await Promise.all(refusals))
    expect(body.errors).toMatchObject([{ field: "contact" }]);

  const { no } = await till.sell(id, { ...best(1), contact: "Ann@example.com" });

  await expect
    .poll(() => couriers.mailServer.mails.map(({ to }) => to), { timeout: 10_000 })
    .toEqual([["ann@example.com"]]);
  const { token } = await signInByCode(api, couriers, "ann@example.com");
  const { body: order } = await api.send("GET", `/v1/orders/${no}`, { token });
  expect(order.tickets).toMatchObject([{ code: expect.any(String) }]);
});

test("of two cashiers and a crowd who want one seat, one gets it", async () => {
  const [id, tills] = [await performance(), [await aTill(), await aTill()]];

  for (const seat of ["A1", "A2", "A3"]) {
    const answers = await crowd(20, (index) =>
      index % 10 === 5
        ? tills[index % 3 ? 0 : 1].hold(id, chosen(seat))
        : api.order(id, `${seat} fan ${index}`, chosen(seat)),
    );
    expect(tally(answers)).toEqual({ 201: 1, "410 seat_taken": 19 });
  }

  expect(await takenSeats(id)).toEqual(["A1", "A2", "A3"]);
  await api.expectCleanAudit(id);
});

test("taps that race each other count once", async () => {
  const [id, till] = [await performance(), await aTill()];

  const holds = await crowd(4, () => till.hold(id, best(2), "same"));
  const payments = await crowd(4, () => till.pay(holds[0].body));

  expect([tally(holds), tally(payments)]).toEqual([{ 201: 4 }, { 200: 4 }]);
  expect(await api.stock(id)).toMatchObject({ held: 0, sold: 2 });
  expect((await till.shift()).totals).toMatchObject([{ orders: 1, cash: { taken: 200 } }]);
});

test("a shift that ends while money comes in keeps the totals that it ended with", async () => {
  const nights = await crowd(3, () => performance({ items: [standing(9, "a")] }));
  const till = await aTill("Racing");
  await till.sell(nights[0]);
  const first = await till.shift();
  const holds = await crowd(12, (index) => till.hold(nights[index % 3]));

  const answers = await crowd(13, (index) =>
    index === 6 ? till.endShift(first) : till.pay(holds[index - Number(index > 6)].body),
  );

  expect(tally(answers)).toEqual({ 200: 13 });
  const shifts = (await api.all("/box-office/shifts")).filter(
    ({ cashier }) => cashier === "Racing",
  );
  expect(shifts.at(-1)).toEqual(answers[6].body);
  expect(shifts.length).toBeLessThanOrEqual(2);
  expect(shifts.reduce((orders, { totals }) => orders + totals[0].orders, 0)).toBe(13);
});

test.each([
  ["update box_office_sales set method = 'card'", "the box office has 100 by card"],
  ["update box_office_sales set shift_id = null", "is in no shift"],
  ["delete from box_office_sales", "the box office has nothing"],
  ["delete from confirmations", "not among the confirmed payments"],
])("the audit finds what `%s` did", async (statement, finding) => {
  const id = await performance();
  const { no } = await cashierSteps(api).sell(id);

  await sql(`${statement} where order_no = '${no}'`);

  expect(JSON.stringify((await manage(id, "GET", "/audit")).body)).toContain(finding);
});
