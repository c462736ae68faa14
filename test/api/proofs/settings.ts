// A proof for every field of a campaign, of an item, and of what the crowd sends.
//
// With the field set to `is`, `see(campaign)` must give `gives`, and without it something else.
// `given` sets other fields for both. Kinds that are not `in` a proof must refuse the field by name.
// `replaces` names a field beside it, which is left out when this one is set.
// Where kinds differ, a field has a list of proofs. `is` may be a function of the shop's fixtures.
import { expect } from "vitest";
import { verdict } from "../../support/api.ts";
import { wideRoom } from "../../support/fairness.ts";
import { listSteps } from "../../support/lists.ts";
import { row } from "../../support/performances.ts";
import { anAddress } from "../../support/shorthand.ts";
import { done, elapse } from "../../support/task-boards.ts";
import { transferSteps } from "../../support/transfers.ts";

const [sale, ticketing, tasks, bargain, draw] = ["sale", "ticketing", "tasks", "bargain", "draw"];
const ordering = [sale, ticketing, tasks];
const paying = [sale, ticketing, bargain];
const [past, future] = ["2020-01-01T00:00:00.000Z", "2100-01-01T00:00:00.000Z"];
const limited = "409 limit_reached";

const proof = (is, see, gives, more = {}) => ({ is, see, gives, ...more });
/** The value itself comes out at the other end. */
const carried = (is, see, more = {}) => proof(is, see, is, more);
const shown = (name, is) => carried(is, async (c) => (await c.shown())[name]);
const shownOnItem = (name, is) => carried(is, async (c) => (await c.shown()).items[0][name]);
const only = (kinds, given = {}) => ({ in: kinds, given });
const tryIt = (c) => c.try();
const twice = (c) => c.second();

const seconds = (from, to) => (Date.parse(to) - Date.parse(from)) / 1000;
const holdOf = ({ createdAt, holdUntil }) => seconds(createdAt, holdUntil);
const won = (read) => async (c) => read(await c.win());
const acted = (read) => async (c) => read((await c.act()).body);
const accepted = async (c) => done(c.own(await c.win(), "accept"));
const winTwice = async (c) => (await c.win()) && c.try();
const buyEarly = async (c) =>
  c.steps.send("POST", `/v1/bargains/${(await done(c.act())).id}/buy`, "ann");
const firstCut = async (c) => (await done(c.steps.help(await done(c.act()), "bob"))).cut;
const seatOf = (name) => async (c) => (await c.shown("/seats")).seats[0][name];
const inPool = async (c) => (await done(c.admin("GET", "/odds"))).prizes[0].inPool;
const bidFor = (c, key) =>
  c.steps.send("POST", `/v1/campaigns/${c.id}/items/${key}/bids`, "ann", { body: { amount: 1 } });

async function refundOwn(c) {
  const order = await c.win();
  await done(c.stack.api.confirm(order));
  return (await c.own(order, "refund")).status < 300;
}

async function offerTicket(c) {
  const { no, tickets } = await done(c.stack.api.confirm(await c.win()));
  return verdict(await transferSteps(c.stack.api).tryOffer("ann", no, [tickets[0].id]));
}

async function scanOut(c) {
  const [{ code }] = (await done(c.stack.api.confirm(await c.win()))).tickets;
  await done(c.admin("POST", "/check-ins", { code }));
  return (await c.admin("POST", "/check-ins", { code, direction: "out" })).status;
}

/** Drops the task twice, a minute apart, and gives how many minutes the worker must then wait. */
async function waitAfterDrops(c) {
  await done(c.own(await c.win(), "cancel"));
  await c.stack.advance({ seconds: 60 });
  await done(c.own(await c.win(), "cancel"));
  const { until } = (await c.act()).body;
  return until ? Math.round((Date.parse(until) - c.now()) / 60_000) : 0;
}

async function isStaleSoon(c) {
  const { no } = await accepted(c);
  await elapse(c.stack, 61);
  return (await c.order(no)).work.staleSince !== null;
}

async function inPoolTomorrow(c) {
  await c.stack.advance({ seconds: 86_400 });
  return inPool(c);
}

const b = { key: "b", name: "B", price: 70, stock: 10 };
const room = { given: { waitingRoom: wideRoom } };
const roomOfOne = only(ordering, { waitingRoom: wideRoom, "items[].stock": 1 });
const rule = { action: "read", subject: "user", count: 1, seconds: 600 };
const rated = { given: { "rateRules[]": rule } };
const read = (c, person) => c.steps.send("GET", `/v1/campaigns/${c.id}/bids`, person);
const secondRead = (person) => async (c) => (await read(c, "ann")) && read(c, person);
const statusOf = (see) => async (c) => (await see(c)).status;
const actionIn = (kind) => ({ bargain: "start", draw: "draw" })[kind] ?? "order";
const presale = { given: { eligibility: { minLevel: 1 } } };
const priority = (minLevel) =>
  only([tasks], { "rules.mode": "priority", "rules.headStart[]": { minLevel, seconds: 600 } });
const bidding = only([tasks], { "rules.mode": "bidding", "items[1]": b });
const cooling = only([tasks], {
  "rules.regrab": true,
  "rules.coolDown": { drops: 2, withinSeconds: 600, seconds: 600 },
});
const curved = only([bargain], {
  "items[].cuts": 3,
  "rules.curve": { firstHelps: 1, sharePercent: 90 },
});
const daily = only([draw], { "items[].daily": { perDay: 2, carryOver: false } });
const [seat] = row("A", [1]);
const seated = only([ticketing], { "items[].stock": undefined, "items[].seats": [seat] });
const apart = only([ticketing], {
  perUserLimit: 2,
  "items[].stock": undefined,
  "items[].seats": row("A", [1, 4]),
  "order.lines[].quantity": 2,
});
const named = only([ticketing], {
  "rules.namedTickets": true,
  "order.holders[]": { name: "Ann", document: "AAAA1111" },
});
const sent = (name, read) => async (c) => read((await c.send(name)).body);

function addressIn(name, kinds, see) {
  const given = only(kinds, { [`${name}.address`]: anAddress });
  return Object.fromEntries(
    Object.keys(anAddress).map((part) => [
      `${name}.address.${part}`,
      carried("Other", async (c) => (await see(c)).address[part], given),
    ]),
  );
}

const selling = [sale, ticketing];
const charged = (type, name = "amount") =>
  won(({ charges }) => charges.find((charge) => charge.type === type)?.[name]);
const two = { perUserLimit: 2, "order.lines[].quantity": 2 };
const feed = only(selling, { "fees[]": { key: "fee", name: "Fee", perOrder: 1 } });
const posted = { shipping: { price: 5 }, "order.address": anAddress, "start.address": anAddress };
const regional = { ...posted, "shipping.regions[]": { names: [anAddress.region], price: 9 } };
const taxed = { tax: { name: "VAT", ratePpm: 100_000, included: false } };
const product = { key: "p", name: "P" };
const variant = only(selling, {
  "products[]": product,
  "items[].product": "p",
  perUserLimit: null,
});
const child = { "items[].priceTypes[]": { key: "child", name: "Child", price: 60 } };
const asChild = only(selling, { ...child, "order.lines[].priceType": "child" });
const inRound = only(selling, {
  "rounds[]": { opensAt: past, closesAt: future, release: { a: 5 } },
});
const inShop = (is, read, more) => carried(is, async (c) => read(await c.shown()), more);

async function winWithCode(c) {
  await done(c.admin("POST", "/promo-codes", { codes: [{ code: "TEN", amountOff: 10 }] }));
  return (await c.win()).amount;
}

async function isListed(c) {
  const { data } = await done(c.stack.api.send("GET", "/v1/campaigns?limit=1000"));
  return data.some(({ id }) => id === c.id);
}

const balloted = only(selling, { ballot: { entriesCloseAt: future, offerSeconds: 600 } });
const ballotOf = (read) => async (c) => read(await c.shown("/ballot"));

/** The time to pay for what an entry is offered, once `free` has run. */
const offerAfter = (free) => async (c) => {
  const { enter, entryOf } = listSteps(c.stack.api);
  await enter(c.id, "ann");
  await free(c);
  const { orderNo } = (await entryOf(c.id, "ann")) ?? {};
  return orderNo && holdOf(await c.order(orderNo));
};
const restock = (c) => done(c.admin("PATCH", "/items/a", { stock: 1 }));

async function drawNow(c) {
  const { offerSeconds } = (await c.shown()).ballot;
  const ballot = { offerSeconds, entriesCloseAt: c.stack.inSeconds(60) };
  await done(c.admin("PATCH", "", { ballot }));
  await elapse(c.stack, 61);
  await expect.poll(async () => (await c.stored()).held).toBe(1);
}

// biome-ignore format: one line for each field.
export const settingProofs = {
  title: shown("title", "Another"),
  description: shown("description", "Words"),
  "pictures[]": carried(({ picture }) => picture, async (c) => (await c.shown()).pictures[0]),
  showId: proof(({ showId }) => showId, async (c) => (await c.stack.programme()).includes(c.id), true, only([ticketing])),
  currency: carried("USD", won(({ currency }) => currency)),
  timeZone: shown("timeZone", "Asia/Tokyo"),
  opensAt: proof(future, tryIt, "409 not_open"),
  closesAt: proof(past, tryIt, "409 closed"),
  holdSeconds: [
    carried(77, won(holdOf), only([...ordering, draw])),
    carried(77, async (c) => holdOf(await done(buyEarly(c))), only([bargain], { "rules.buyEarly": true })),
  ],
  perUserLimit: [
    proof(2, winTwice, "201", only(paying)),
    proof(2, (c) => c.second([], ["ann", { body: { lines: [{ item: "b", quantity: 1 }] } }]), "201", only([tasks], { "items[1]": b })),
  ],
  "rateLimits.userPerSecond": proof(1, (c) => c.isThrottled(() => "ann"), true),
  "rateLimits.ipPerSecond": proof(1, (c) => c.isThrottled((index) => `person-${index}`), true),

  "waitingRoom.admitPerSecond": proof(1, async (c) => (await c.passes(6)) < 6, true, room),
  "waitingRoom.passSeconds": proof(3600, async (c) => Date.parse((await done(c.steps.join(c.id, "ann"))).passEndsAt) > c.now() + 600_000, true, room),
  "waitingRoom.passesPerUnit": proof(3, (c) => c.passes(4), 3, roomOfOne),
  "waitingRoom.headStartSeconds": proof(60, (c) => c.passes(2), 1, roomOfOne),
  "eligibility.tags[]": proof("vip", tryIt, "403 not_eligible"),
  "eligibility.minLevel": proof(1, tryIt, "403 not_eligible"),
  "eligibility.until": proof(past, tryIt, "201", presale),
  "challenge.when": proof("always", tryIt, "403 challenge_required"),
  "challenge.actions[]": proof("join", tryIt, "201", { given: { "challenge.when": "always" } }),
  "rateRules[].action": proof(({ kind }) => actionIn(kind), twice, "429 rate_limited", rated),
  "rateRules[].subject": proof("address", statusOf(secondRead("bob")), 429, rated),
  "rateRules[].count": proof(2, statusOf(secondRead("ann")), 200, rated),
  "rateRules[].seconds": proof(9000, async (c) => (await secondRead("ann")(c)).headers["retry-after"] > 600, true, rated),
  "caps.perDevice": proof(1, (c) => c.second(["ann", { device: "one" }], ["bob", { device: "one" }]), limited),
  "caps.perAddress": proof(1, (c) => c.second(["ann"], ["bob"]), limited),

  "fees[].key": inShop("other", ({ fees }) => fees[0].key, feed),
  "fees[].name": carried("Booking", charged("fee", "name"), feed),
  "fees[].perOrder": carried(7, charged("fee"), only(selling, { ...feed.given, ...two })),
  "fees[].perUnit": proof(7, charged("fee"), 15, only(selling, { ...feed.given, ...two })),
  "fees[].ratePpm": proof(70_000, charged("fee"), 8, feed),
  "shipping.price": carried(7, charged("shipping"), only(paying, posted)),
  "shipping.perExtraUnit": [proof(7, charged("shipping"), 12, only(selling, { ...posted, ...two })), inShop(7, ({ shipping }) => shipping.perExtraUnit, only([bargain], posted))],
  "shipping.freeFrom": proof(40, charged("shipping"), undefined, only(paying, posted)),
  "shipping.regions[].names[]": proof("Elsewhere", charged("shipping"), 5, only(paying, regional)),
  "shipping.regions[].price": carried(7, charged("shipping"), only(paying, regional)),
  "shipping.regions[].perExtraUnit": [proof(7, charged("shipping"), 16, only(selling, { ...regional, ...two })), inShop(7, ({ shipping }) => shipping.regions[0].perExtraUnit, only([bargain], regional))],
  "shipping.regions[].freeFrom": proof(40, charged("shipping"), undefined, only(paying, regional)),
  "shipping.regions[].excluded": proof(true, tryIt, "400 invalid_request", { ...only(paying, regional), replaces: "price" }),
  "tax.name": carried("GST", charged("tax", "name"), only(paying, taxed)),
  "tax.ratePpm": proof(500_000, won(({ amount, subtotal }) => amount / subtotal), 1.5, only(paying, taxed)),
  "tax.included": proof(true, won(({ amount, subtotal }) => amount - subtotal), 0, only(paying, taxed)),
  "products[].key": carried("other", async (c) => (await done(c.admin("GET", ""))).products[0].key, only(selling, { "products[]": product })),
  "products[].name": inShop("Other", ({ products }) => products[0].name, variant),
  "products[].description": inShop("Words", ({ products }) => products[0].description, variant),
  "products[].perUserLimit": proof(1, winTwice, limited, variant),
  "rounds[].opensAt": proof("2099-01-01T00:00:00.000Z", tryIt, "409 not_open", inRound),
  "rounds[].closesAt": proof("2021-01-01T00:00:00.000Z", tryIt, "409 closed", inRound),
  "rounds[].release": proof({ a: 1 }, async (c) => (await c.win()) && c.try("bob"), "410 all_held", inRound),
  requiresCode: proof(true, tryIt, "403 code_required", only(selling)),
  requiresCodeUntil: proof(past, tryIt, "201", only(selling, { requiresCode: true })),
  unlisted: proof(true, isListed, false),
  "waitlist.offerSeconds": carried(77, offerAfter(restock), only(selling, { "items[].stock": 0 })),
  "ballot.entriesCloseAt": carried("2099-01-01T00:00:00.000Z", ballotOf(({ drawAt }) => drawAt), balloted),
  "ballot.offerSeconds": carried(77, offerAfter(drawNow), balloted),
  "ballot.reviewSeconds": carried(77, ballotOf(({ entriesCloseAt, drawAt }) => seconds(entriesCloseAt, drawAt)), balloted),
  "ballot.beacon": proof(true, ballotOf(({ beacon }) => beacon !== null), true, balloted),
  "registration.closesAt": proof(future, tryIt, "403 not_eligible", only(selling)),

  "rules.requiresAddress": proof(true, tryIt, "400 invalid_request", only([sale, bargain])),
  "rules.unpaidHolds": proof(1, async (c) => (await c.own(await c.win(), "cancel")) && c.try(), "403 not_eligible", only(paying)),
  "rules.shopperRefunds": proof(true, refundOwn, true, only(paying)),
  "rules.shopperRefundsUntil": proof(past, refundOwn, false, only(paying, { "rules.shopperRefunds": true })),
  "rules.venue": carried("The Globe", async (c) => (await c.shown()).rules.venue, only([ticketing])),
  "rules.startsAt": proof(past, tryIt, "409 closed", only([ticketing])),
  "rules.namedTickets": proof(true, tryIt, "400 invalid_request", only([ticketing])),
  "rules.transfers": proof(true, offerTicket, "201", only([ticketing])),
  "rules.transfersUntil": proof(past, offerTicket, "409 closed", only([ticketing], { "rules.transfers": true })),
  "rules.reEntry": proof(true, scanOut, 201, only([ticketing])),
  "rules.mode": proof("bidding", tryIt, "409 wrong_state", { ...only([tasks]), isFixed: true }),
  "rules.headStart[].minLevel": proof(1, tryIt, "409 not_open", priority(0)),
  "rules.headStart[].seconds": proof(0, tryIt, "201", priority(1)),
  "rules.biddingSeconds": carried(77, async (c) => { const { task } = await c.stored(); return seconds(task.appearsAt, task.endsAt); }, bidding),
  "rules.bidsPerDay": proof(1, async (c) => (await bidFor(c, "a")) && verdict(await bidFor(c, "b")), limited, bidding),
  "rules.regrab": proof(true, async (c) => (await c.own(await c.win(), "cancel")) && c.try(), "201", only([tasks])),
  "rules.coolDown.drops": proof(3, waitAfterDrops, 0, cooling),
  "rules.coolDown.withinSeconds": proof(30, waitAfterDrops, 0, cooling),
  "rules.coolDown.seconds": proof(1200, waitAfterDrops, 20, cooling),
  "rules.staleSeconds": proof(60, isStaleSoon, true, only([tasks])),
  "rules.curve.firstHelps": proof(2, async (c) => (await firstCut(c)) < 54, true, curved),
  "rules.curve.sharePercent": proof(10, firstCut, 6, curved),
  "rules.helpsPerDay": proof(1, async (c) => (await firstCut(c)) && verdict(await c.steps.help(await done(c.act()), "bob")), limited, only([bargain])),
  "rules.bargainsPerUser": proof(1, twice, limited, only([bargain])),
  "rules.lifetimeSeconds": carried(77, acted(({ createdAt, expiresAt }) => seconds(createdAt, expiresAt)), only([bargain])),
  "rules.paymentSeconds": carried(77, won(holdOf), only([bargain])),
  "rules.buyEarly": proof(true, async (c) => (await buyEarly(c)).body.status, "held", only([bargain])),
  "rules.reserveStock": proof(true, async (c) => (await c.act()) && (await c.stored()).held, 1, only([bargain])),
  "rules.chancesPerDay": proof(2, twice, "201", only([draw])),
  "rules.chancesTotal": proof(0, tryIt, "409 no_chances", only([draw], { "rules.chancesPerDay": 1 })),
  "rules.maxWinsPerUser": proof(1, async (c) => (await c.act()) && (await c.act()).body.downgrade, "cap_reached", only([draw], { "rules.chancesPerDay": 2 })),
  "rules.consolation": carried("a", async (c) => (await c.act()) && (await c.act()).body.prize, only([draw], { "rules.chancesPerDay": 2, "rules.maxWinsPerUser": 1 })),

  "items[].key": shownOnItem("key", "other"),
  "items[].name": carried("Other", won(({ lines }) => lines[0].name)),
  "items[].description": shownOnItem("description", "Words"),
  "items[].picture": shownOnItem("picture", ({ picture }) => picture),
  "items[].listPrice": carried(500, async (c) => (await c.stored()).listPrice),
  "items[].price": [
    carried(77, won(({ amount }) => amount), only(ordering)),
    carried(77, acted(({ startPrice }) => startPrice), only([bargain])),
    carried(77, async (c) => (await c.stored()).price, only([draw])),
  ],
  "items[].stock": proof(1, async (c) => (await c.win()) && c.try("bob"), "410 all_held"),
  "items[].expectedStock": proof(9, (c) => c.edited, "409 wrong_state"),
  "items[].perUserLimit": proof(1, winTwice, limited, only(paying, { perUserLimit: null })),
  "items[].product": proof("p", winTwice, limited, only(selling, { "products[]": { ...product, perUserLimit: 1 }, perUserLimit: null })),
  "items[].options": inShop({ Size: "42" }, ({ items }) => items[0].options, variant),
  "items[].priceTypes[].key": proof("other", tryIt, "400 invalid_request", asChild),
  "items[].priceTypes[].name": carried("Pupil", won(({ lines }) => lines[0].priceTypeName), asChild),
  "items[].priceTypes[].price": carried(7, won(({ amount }) => amount), asChild),
  "items[].taxRatePpm": proof(0, charged("tax"), undefined, only(paying, taxed)),
  "items[].hidden": proof(true, tryIt, "403 code_required", only(selling)),
  "items[].metadata": carried({ sku: 7 }, async (c) => (await c.stored()).metadata),
  "items[].seats[].id": carried("Z9", won(({ lines }) => lines[0].seats[0]), seated),
  "items[].seats[].section": carried("Circle", seatOf("section"), seated),
  "items[].seats[].row": carried("Z", seatOf("row"), seated),
  "items[].seats[].number": carried(9, seatOf("number"), seated),
  "items[].seats[].kind": carried("wheelchair", seatOf("kind"), seated),
  "items[].seats[].x": carried(77, seatOf("x"), only([ticketing], { ...seated.given, "items[].seats": [{ ...seat, x: 1, y: 1 }] })),
  "items[].seats[].y": carried(77, seatOf("y"), only([ticketing], { ...seated.given, "items[].seats": [{ ...seat, x: 1, y: 1 }] })),
  "items[].privateDetails": carried("4711", async (c) => (await done(c.steps.send("GET", `/v1/orders/${(await c.win()).no}/task`, "ann"))).task.privateDetails, only([tasks])),
  "items[].tags[]": proof("van", tryIt, "403 not_eligible", only([tasks])),
  "items[].appearsAt": proof(future, tryIt, "409 not_open", only([tasks])),
  "items[].grabUntil": carried(future, async (c) => (await c.stored()).task.endsAt, only([tasks])),
  "items[].deadline": carried(future, async (c) => (await accepted(c)).work.deadline, only([tasks])),
  "items[].workSeconds": carried(77, async (c) => { const { history, work } = await accepted(c); return seconds(history[0].at, work.deadline); }, only([tasks])),
  "items[].biddingEndsAt": carried(future, async (c) => (await c.stored()).task.endsAt, bidding),
  "items[].floorPrice": carried(7, won(({ amount }) => amount), only([bargain])),
  "items[].cuts": proof(1, firstCut, 60, only([bargain])),
  "items[].oddsPpm": proof(0, acted(({ prize }) => prize), null, only([draw])),
  "items[].delivery": proof("webhook", won(({ status }) => status), "confirmed", only([draw])),
  "items[].daily.perDay": carried(3, inPool, daily),
  "items[].daily.carryOver": proof(true, inPoolTomorrow, 4, daily),

  "order.lines[].item": carried("b", sent("order", ({ lines }) => lines?.[0].item), only(ordering, { "items[1]": b })),
  "order.lines[].quantity": carried(2, sent("order", ({ lines }) => lines?.[0].quantity), only([sale, ticketing], { perUserLimit: 2 })),
  "order.lines[].seats[]": carried("A3", won(({ lines }) => lines[0].seats[0]), only([ticketing], { ...apart.given, "items[].seats": row("A", [1, 2, 3]), "order.lines[].quantity": 1 })),
  "order.allowSplit": proof(true, tryIt, "201", apart),
  "order.holders[].name": carried("Bob", won(({ places }) => places[0].name), named),
  "order.holders[].document": proof("BBBB2222", won(({ places }) => places[0].document.endsWith("2")), true, named),
  "order.lines[].priceType": proof("child", won(({ amount }) => amount), 60, only(selling, child)),
  "order.promoCode": proof(" ten", winWithCode, 90, only(selling)),
  "order.metadata": carried({ cart: "c-1" }, won(({ metadata }) => metadata), only(ordering)),
  "order.note": carried("Ring twice", sent("order", ({ note }) => note), only(ordering)),
  "order.expectedAmount": proof(1, sent("order", ({ code }) => code), "wrong_amount", only(ordering)),
  ...addressIn("order", ordering, (c) => c.win()),
  "start.item": carried("b", acted(({ item }) => item), only([bargain], { "items[1]": { ...b, floorPrice: 1, cuts: 1 } })),
  ...addressIn("start", [bargain], (c) => c.win()),
  "bid.amount": carried(7, sent("bid", ({ amount }) => amount), bidding),
};
