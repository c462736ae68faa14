import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { aPerformance, codesOf } from "../../../../test/support/a-performance.ts";
import { start } from "../../../../test/support/a-sale.ts";
import { ticketsOwnedBy } from "./owners.ts";
import { nameOn } from "./places.ts";
import { statusOf } from "./transfer.ts";

const inAnHour = new Date(start + 3_600_000).toISOString();
const holder = (name) => ({ name, sealed: name, digest: name, masked: name });

/** Ann has paid for two seats. */
function aNight({ rules, ...terms } = {}, more = {}) {
  const show = aPerformance({ rules: { transfers: true, ...rules }, ...terms });
  const bought = show.buy("ann", 2, more);
  const { no } = bought;
  const now = () => show.stored.orders.get(no);
  const keyed = (userId) => ({ no, userId, key: randomUUID(), digest: "same" });
  const offer = (userId, pieces = [0], input = {}) =>
    show.run("offerTickets", {
      ...keyed(userId),
      tickets: pieces.map((piece) => `${no}-${piece + 1}`),
      ...input,
    });
  const accepting = (userId, { transfer }, input) => ({
    type: "acceptTransfer",
    input: { ...keyed(userId), secret: transfer.secret, ...input },
  });
  const accept = (...given) => show.batch(accepting(...given))[0];
  return {
    ...show,
    bought,
    now,
    offer,
    accepting,
    accept,
    pass: (from, to, pieces) => accept(to, offer(from, pieces)),
    withdraw: (userId, { transfer }) =>
      show.run("withdrawTransfer", { no, userId, id: transfer.id }),
    owned: (userId) => ticketsOwnedBy(now(), userId).map(({ seat }) => seat.id),
    statusOf: ({ transfer: { id } }) =>
      statusOf(show.campaign(), show.now(), {
        order: now(),
        transfer: now().details.transfers.find((each) => each.id === id),
      }),
    told: () =>
      show.stored.events.flatMap(({ type, userId, notice }) =>
        type === "message" ? `${userId} ${notice.type}` : [],
      ),
  };
}

test("accepting voids the old code and gives the recipient a new one", () => {
  const night = aNight({}, { buyerName: "Ann" });
  const [old, kept] = codesOf(night.bought);

  const { order } = night.accept("bob", night.offer("ann"), { name: "Bob" });

  const [fresh, same] = codesOf(order);
  expect([fresh === old, same]).toEqual([false, kept]);
  expect([night.owned("ann").length, night.owned("bob").length]).toEqual([1, 1]);
  expect(order.details.places.map((place) => nameOn(order, place))).toEqual(["Bob", "Ann"]);
  expect(night.checkIn(order, {}, old).verdict).toBe("replaced");
  expect(night.checkIn(order, {}, fresh).verdict).toBe("admitted");
  expect(night.told()).toEqual(["bob tickets_received", "ann tickets_taken"]);
});

test("a link works once, and its own repeat changes nothing", () => {
  const night = aNight();
  const offer = night.offer("ann");
  const codes = codesOf(night.accept("bob", offer, { key: "k" }).order);

  expect(codesOf(night.accept("bob", offer, { key: "k" }).order)).toEqual(codes);
  expect(night.accept("bob", offer, { key: "k", digest: "other" })).toBeRefused("key_reused");
  expect(night.accept("cat", offer)).toBeRefused("wrong_state");
  expect(night.withdraw("ann", offer)).toBeRefused("wrong_state");
  expect(night.accept("cat", { transfer: { secret: "guess" } })).toBeRefused("not_found");
});

test("only its sender takes a link back, and the tickets can then be offered again", () => {
  const night = aNight();
  const offer = night.offer("ann", [0], { key: "k" });

  expect(night.offer("ann", [0], { key: "k" }).transfer).toEqual(offer.transfer);
  expect(night.offer("ann", [0, 1])).toBeRefused("wrong_state");
  expect(night.accept("ann", offer)).toBeRefused("wrong_state");
  expect(night.withdraw("bob", offer)).toBeRefused("not_found");
  night.withdraw("ann", offer);

  expect(night.accept("bob", offer)).toBeRefused("wrong_state");
  expect(night.statusOf(night.offer("ann", [0, 1]))).toBe("open");
});

test.each([
  ["transfers are off", { transfers: false }, "forbidden"],
  ["their time is over", { transfersUntil: inAnHour }, "closed"],
  ["the performance has begun", { startsAt: inAnHour }, "closed"],
])("nothing is offered or accepted when %s", (_, rules, code) => {
  const night = aNight();
  const offer = night.offer("ann");

  night.run("editCampaign", { rules });
  night.advance({ seconds: 3600 });

  expect(night.offer("ann", [1])).toBeRefused(code);
  expect(night.accept("bob", offer)).toBeRefused(code);
  expect(night.statusOf(offer)).toBe("lapsed");
});

test("the last time for transfers moves with the performance", () => {
  const night = aNight({ rules: { startsAt: "2027-03-01T19:00:00Z", transfersUntil: inAnHour } });

  night.run("editCampaign", { rules: { startsAt: "2027-03-02T19:00:00Z" } });

  expect(night.campaign().rules.transfersUntil).toBe("2027-01-02T11:00:00.000Z");
});

test("a used or refunded ticket ends its link, which a later link keeps ended", () => {
  const night = aNight();
  const offer = night.offer("ann", [0, 1]);
  const { place } = night.checkIn(night.bought);

  expect(night.accept("bob", offer)).toBeRefused("wrong_state");
  const second = night.offer("ann", [1]);
  night.undo(night.bought, { usedAt: place.admission.at });
  expect(night.accept("bob", offer)).toBeRefused("wrong_state");

  night.refund(night.bought);
  expect(night.accept("bob", second)).toBeRefused("wrong_state");
});

test("the sender cannot offer or refund what they gave, and an operator's refund goes to the payer", () => {
  const night = aNight({ rules: { shopperRefunds: true } });
  const { no } = night.bought;
  night.pass("ann", "bob");
  const refundOwn = (more) => night.run("refundOwnOrder", { no, reference: randomUUID(), ...more });

  expect(night.offer("ann")).toBeRefused("invalid_request");
  expect(refundOwn({ tickets: [`${no}-1`] })).toBeRefused("invalid_request");
  expect(refundOwn()).toMatchObject({ status: "confirmed", refunded: 100 });
  expect(refundOwn()).toBeRefused("wrong_state");
  expect(night.owned("bob")).toHaveLength(1);

  expect(night.refund(night.bought)).toMatchObject({ userId: "ann", refunded: 200 });
  expect(night.owned("bob")).toEqual([]);
  expect(night.told().at(-1)).toBe("bob tickets_voided");
});

test("received tickets count against the limit until they are passed on, and giving frees nothing", () => {
  const night = aNight({ perUserLimit: 2 });
  night.buy("cat", 1);
  const both = night.offer("ann", [0, 1]);
  expect(night.accept("cat", both)).toBeRefused("limit_reached");

  const lines = [{ item: "floor", quantity: 1 }];
  const ordering = { type: "placeOrder", input: { userId: "bob", key: "k", digest: "d", lines } };
  expect(night.batch(night.accepting("bob", both), ordering)[1]).toBeRefused("limit_reached");
  expect(night.order("bob", 1)).toBeRefused("limit_reached");
  expect(night.order("ann", 1)).toBeRefused("limit_reached");

  night.pass("bob", "ann");
  expect(night.owned("ann")).toHaveLength(1);
  expect(night.order("bob", 1)).toMatchObject({ status: "held" });
});

test("a named ticket needs a new holder, whose document has no other ticket", () => {
  const holders = [holder("Ann"), holder("Bob")];
  const night = aNight({ rules: { namedTickets: true } }, { holders });
  const first = night.offer("ann", [0]);

  expect(night.accept("cat", first)).toBeRefused("invalid_request");
  expect(night.accept("cat", first, { holders: [holder("Bob")] })).toBeRefused("limit_reached");
  night.accept("cat", first, { holders: [holder("Cat")] });
  // It was bought in his name.
  night.accept("bob", night.offer("ann", [1]), { holders: [holder("Bob")] });

  expect(night.owned("bob")).toHaveLength(1);
  expect(night.order("dan", 1, { holders: [holder("Cat")] })).toBeRefused("limit_reached");
  expect(night.order("dan", 1, { holders: [holder("Bob")] })).toBeRefused("limit_reached");
  expect(night.order("dan", 1, { holders: [holder("Ann")] })).toMatchObject({ status: "held" });
});

test("an order's row stays small, however often its tickets are offered", () => {
  const night = aNight();
  for (let count = 0; count < 50; count++) night.withdraw("ann", night.offer("ann"));
  expect(night.now().details.transfers.length).toBeLessThan(25);

  for (let count = 0; count < 5; count++) {
    night.pass("ann", "bob");
    night.pass("bob", "ann");
  }

  expect(night.offer("ann")).toBeRefused("limit_reached");
  expect(night.statusOf(night.offer("ann", [1]))).toBe("open");
});

test("a reissue voids the code once for each request, and a correction keeps it", () => {
  const night = aNight({ rules: { namedTickets: true } }, { holders: ["A", "B"].map(holder) });
  const ticket = { no: night.bought.no, ticketId: `${night.bought.no}-1` };

  const { place } = night.run("reissueTicket", { ...ticket, request: "r" });
  expect(night.run("reissueTicket", { ...ticket, request: "r" }).place.code).toBe(place.code);
  expect(night.checkIn(night.bought).verdict).toBe("replaced");

  const rename = (name, more) => night.run("renameTicket", { ...ticket, name, ...more });
  expect(rename("B", { holder: holder("B") })).toBeRefused("limit_reached");
  expect(rename("Anne").place).toMatchObject({
    code: place.code,
    holder: { name: "Anne", digest: "A" },
  });
  expect(night.told()).toEqual(["ann tickets_reissued", "ann tickets_reissued"]);
});

test("the buyer cannot learn whose document is on a ticket that they gave away", () => {
  const night = aNight({ rules: { namedTickets: true } }, { holders: ["A", "B"].map(holder) });
  night.accept("bob", night.offer("ann"), { holders: [holder("C")] });

  const [kept, given] = ["B", "C"].map((name) =>
    night.order("ann", 1, { holders: [holder(name)] }),
  );

  expect(kept.more.order.no).toBe(night.bought.no);
  expect(given).toBeRefused("limit_reached");
  expect(given.more).toEqual({ holder: 0 });
});
