import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import {
  best,
  chosen,
  row,
  seated,
  seatsOf,
  ticketingSteps,
  upTo,
} from "../support/performances.ts";

const { api, advance, inSeconds, stop } = await startStackWithMovableTime();
afterAll(stop);

const {
  performance,
  draftPerformance,
  hold,
  purchase,
  manage,
  invite,
  refund,
  reread,
  scan,
  takenSeats,
} = ticketingSteps(api);
const block = (id, ...seats) => manage(id, "POST", "/seats/block", { seats });
const release = (id, ...seats) => manage(id, "POST", "/seats/release", { seats });
const seatsOn = ({ tickets }) => tickets.map(({ seat }) => seat?.id);

test("one order takes chosen seats, the best others and the floor, and has tickets once paid", async () => {
  const id = await performance();
  const lines = [{ item: "a", quantity: 2 }, { seats: ["A1"] }, { item: "floor", quantity: 2 }];

  const order = await hold(id, "ann", { lines });

  expect(order).toMatchObject({
    amount: 380,
    tickets: [],
    lines: [
      { item: "a", quantity: 3, seats: ["A2", "A3", "A1"] },
      { item: "floor", quantity: 2 },
    ],
  });
  const { body: paid } = await api.confirm(order);
  expect(seatsOn(paid)).toEqual(["A2", "A3", "A1", undefined, undefined]);
  expect(new Set(paid.tickets.map(({ code }) => code)).size).toBe(5);
  expect((await api.shopper("ann", "GET", `/v1/orders/${order.no}`)).body.tickets).toEqual(
    paid.tickets,
  );
  await api.expectCleanAudit(id);
});

test("a choice with lost seats names them, and takes nothing", async () => {
  const id = await performance();
  await hold(id, "ann", chosen("A2", "A4"));

  const answer = await api.order(id, "bob", {
    lines: [{ item: "floor", quantity: 1 }, { seats: ["A1", "A2", "A3", "A4"] }],
  });

  expect(answer).toMatchObject({ status: 410, body: { code: "seat_taken", seats: ["A2", "A4"] } });
  expect(await takenSeats(id)).toEqual(["A2", "A4"]);
  expect(await api.stock(id, "floor")).toMatchObject({ available: 5 });
});

test("seats whose ids differ only in case, accents or a last space are different seats", async () => {
  const ids = ["e1", "E1", "é1", "e1 ", "🎫".repeat(160)];
  const id = await performance({
    seats: row("A", upTo(5)).map((seat, at) => ({ ...seat, id: ids[at] })),
  });
  const orders = [];
  for (const seat of ids) orders.push(await hold(id, "ann", chosen(seat)));

  await api.admin("POST", `/orders/${orders[0].no}/cancel`);

  expect(await takenSeats(id)).toEqual(ids.slice(1));
  await api.expectCleanAudit(id);
});

test("a repeat answers the same seats, and other seats under its key are refused", async () => {
  const id = await performance();
  const order = await hold(id, "ann", { key: "k", ...chosen("A1", "A2") });

  expect(await hold(id, "ann", { key: "k", ...chosen("A2", "A1") })).toEqual(order);
  for (const body of [chosen("A1", "A3"), best(2)]) {
    expect(verdict(await api.order(id, "ann", { key: "k", ...body }))).toBe("422 key_reused");
  }
});

test("chosen seats count against the limit per person", async () => {
  const id = await performance({ perUserLimit: 2 });
  await hold(id, "ann", chosen("A1"));

  expect(verdict(await api.order(id, "ann", chosen("A2", "A3")))).toBe("409 limit_reached");
  expect(verdict(await api.order(id, "ann", chosen("A2")))).toBe("201");
});

test("a party is not seated across an aisle, a row's end or a section's, unless it may split", async () => {
  const nextDoor = { id: "far", section: "Circle", row: "A", number: 6 };
  const id = await performance({ seats: [...row("A", [1, 2, 4, 5]), nextDoor, ...row("B", [6])] });

  const refused = await api.order(id, "ann", best(3));
  const split = await api.order(id, "ann", { ...best(3), allowSplit: true });

  expect(refused).toMatchObject({ status: 409, body: { code: "no_adjacent_seats", item: "a" } });
  expect(seatsOf(split)).toEqual(["A1", "A2", "far"]);
  expect(verdict(await api.order(id, "bob", { ...best(4), allowSplit: true }))).toBe(
    "410 all_held",
  );
});

test("a party that may split sits together where it can, and strands no seat", async () => {
  const id = await performance({
    seats: [...row("A", [1, 2]), ...row("B", upTo(4)), ...row("C", upTo(3))],
  });

  expect(seatsOf(await api.order(id, "ann", { ...best(3), allowSplit: true }))).toEqual([
    "C1",
    "C2",
    "C3",
  ]);
});

test("blocked seats leave the total through the ledger, and come back when released", async () => {
  const id = await performance();

  await block(id, "A1", "A2", "A2");
  await block(id, "A1");

  expect(await api.stock(id)).toEqual({ total: 4, available: 4, held: 0, sold: 0 });
  expect((await manage(id, "GET", "/seats/availability")).body.blocked).toEqual(["A1", "A2"]);
  expect(verdict(await api.order(id, "ann", chosen("A1")))).toBe("410 seat_taken");
  expect(seatsOf(await api.order(id, "ann", best(2)))).toEqual(["A3", "A4"]);
  await api.expectCleanAudit(id);

  await release(id, "A1", "A3", "A6");

  expect(await takenSeats(id)).toEqual(["A2", "A3", "A4"]);
  expect(await api.stock(id)).toEqual({ total: 5, available: 3, held: 2, sold: 0 });
  const reasons = (await api.all(`/campaigns/${id}/ledger`)).map(({ reason }) => reason);
  expect(reasons.slice(-3)).toEqual(["block", "order", "release"]);
  await api.expectCleanAudit(id);
});

test("a block is all or none", async () => {
  const id = await performance();
  await hold(id, "ann", chosen("A2"));

  expect((await block(id, "A1", "A2")).body).toMatchObject({ code: "seat_taken", seats: ["A2"] });
  expect(verdict(await block(id, "A1", "Z9"))).toBe("400 invalid_request");
  expect(await takenSeats(id)).toEqual(["A2"]);
});

test("a guest has free tickets before the sale opens, over the limit, and in blocked seats", async () => {
  const id = await performance({ opensAt: inSeconds(86_400), perUserLimit: 1 });
  await block(id, "A1");
  const body = { userId: "ann", name: "A critic", ...chosen("A1", "A2") };

  const { status, body: order } = await invite(id, body, "once");

  expect(status).toBe(201);
  expect(order).toMatchObject({
    status: "confirmed",
    amount: 0,
    tickets: [{ name: "A critic" }, {}],
  });
  expect((await invite(id, body, "once")).body).toEqual(order);
  expect((await api.shopper("ann", "GET", `/v1/orders/${order.no}`)).status).toBe(200);
  expect(await api.stock(id)).toEqual({ total: 6, available: 4, held: 0, sold: 2 });
  expect((await scan(id, order.tickets[0].code)).status).toBe(201);
  await api.expectCleanAudit(id);
});

test("a guest is refused a sold seat, which leaves their blocked one blocked, and a draft", async () => {
  const id = await performance();
  await block(id, "A1");
  await hold(id, "ann", chosen("A2"));

  expect((await invite(id, chosen("A1", "A2"))).body).toMatchObject({ seats: ["A2"] });
  expect(await api.stock(id)).toMatchObject({ total: 5, sold: 0 });
  expect(verdict(await invite(await draftPerformance(), best(1)))).toBe("409 wrong_state");
});

test("an order is refunded seat by seat and ticket by ticket", async () => {
  const id = await performance();
  const order = await purchase(id, "ann", chosen("A1", "A2", "A3"));

  expect(verdict(await refund(order, best(1)))).toBe("400 invalid_request");
  const bySeat = await refund(order, chosen("A2"));
  expect(bySeat.body.status).toBe("confirmed");
  expect(seatsOn(bySeat.body)).toEqual(["A1", "A3"]);
  expect(verdict(await refund(order, chosen("A2")))).toBe("400 invalid_request");

  await hold(id, "bob", chosen("A2"));
  await refund(order, { tickets: [order.tickets[0].code.toLowerCase()] });
  expect(await takenSeats(id)).toEqual(["A2", "A3"]);

  expect((await refund(order)).body).toMatchObject({ status: "refunded", tickets: [] });
  expect(await takenSeats(id)).toEqual(["A2"]);
  expect(await api.stock(id)).toEqual({ total: 6, available: 5, held: 1, sold: 0 });
  await api.expectCleanAudit(id);
});

test("a refund's reference repeats that refund, and no other", async () => {
  const id = await performance();
  const order = await purchase(id, "ann", chosen("A1", "A2"));
  const send = async (seat) => verdict(await refund(order, { reference: "r", ...chosen(seat) }));

  expect([await send("A1"), await send("A1"), await send("A2")]).toEqual([
    "200",
    "200",
    "422 key_reused",
  ]);
  expect(await takenSeats(id)).toEqual(["A2"]);
});

test("a seat that is refunded without restocking is blocked until it is released", async () => {
  const id = await performance();
  const order = await purchase(id, "ann", chosen("A1", "A2"));

  await refund(order, { restock: false, ...chosen("A1") });

  expect(await api.stock(id)).toEqual({ total: 5, available: 4, held: 0, sold: 1 });
  expect(verdict(await api.order(id, "bob", chosen("A1")))).toBe("410 seat_taken");
  await api.expectCleanAudit(id);
  await release(id, "A1");
  await hold(id, "bob", chosen("A1"));
  await api.expectCleanAudit(id);
});

test("a shopper refunds only unused tickets, and only until the start", async () => {
  const id = await performance({ rules: { shopperRefunds: true, startsAt: inSeconds(3600) } });
  const order = await purchase(id, "ann", best(3, "floor"));
  const giveBack = (body) => api.shopper("ann", "POST", `/v1/orders/${order.no}/refund`, body);
  await scan(id, order.tickets[2].code);

  expect(verdict(await giveBack())).toBe("409 wrong_state");
  const { body: smaller } = await giveBack({ ...best(1, "floor"), reference: "one" });
  expect(smaller.tickets.map(({ usedAt }) => usedAt !== null)).toEqual([false, true]);

  await advance({ seconds: 3601 });
  expect(verdict(await giveBack(best(1, "floor")))).toBe("409 closed");
  expect(verdict(await api.order(id, "bob", chosen("A1")))).toBe("409 closed");
});

test("late money wins back the same seats, unless one was sold, blocked or removed", async () => {
  const id = await performance({
    items: [seated([...row("A", upTo(8)), ...row("B", [1], "Box")])],
  });
  const orders = [];
  for (const seats of [["A1", "A2"], ["A3", "A4"], ["A5"], ["B1"]]) {
    orders.push(await hold(id, "ann", chosen(...seats)));
  }
  await advance({ seconds: 301 });
  await expect.poll(() => api.stock(id)).toMatchObject({ held: 0 });
  await hold(id, "bob", chosen("A4"));
  await block(id, "A5");
  await manage(id, "DELETE", "/sections?name=Box");

  const answers = [];
  for (const order of orders) answers.push((await api.confirm(order)).body);

  expect(seatsOn(answers[0])).toEqual(["A1", "A2"]);
  expect(answers.slice(1)).toMatchObject(
    ["A4", "A5", "B1"].map((seat) => ({ code: "seat_taken", seats: [seat] })),
  );
  expect(await reread(orders[1])).toMatchObject({ status: "expired", tickets: [] });
  expect(await takenSeats(id)).toEqual(["A1", "A2", "A4", "A5"]);
  await api.expectCleanAudit(id);
});
