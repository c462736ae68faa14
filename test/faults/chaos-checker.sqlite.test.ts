import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { check, rules } from "../chaos/checker/check.ts";
import { Journal } from "../chaos/crowd/journal.ts";
import { startStack } from "../chaos/stack/stack.ts";
import { recordEvening } from "../support/recorded-evening.ts";

test("the checker imports nothing but its own files, Node.js and the database drivers", () => {
  const folder = new URL("../chaos/checker/", import.meta.url);
  const sources = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));

  const imported = sources.flatMap((source) =>
    [...source.matchAll(/\b(?:from|import|require)\s*\(?\s*"([^"]+)"/g)].map(([, name]) => name),
  );

  const outside = imported.filter((name) => !/^\.\/[\w-]+\.ts$/.test(name));
  const allowed = ["better-sqlite3", "mysql2/promise", "node:crypto", "node:util", "pg"];
  expect([...new Set(outside)].sort()).toEqual(allowed);
});

const set = Object.assign;
const drop = (list, value) => list.splice(list.indexOf(value), 1);
const termsOf = ({ campaigns }, kind) => campaigns.find((campaign) => campaign.kind === kind);
const phones = ({ rows }) => rows.items.find(({ item_key }) => item_key === "phone");
const ordersOf = ({ rows }, userId) => rows.orders.filter(({ user_id }) => user_id === userId);
const annsOrder = (evidence) => ordersOf(evidence, "ann")[0];
const told = ({ operations }, action) =>
  operations.filter((operation) => operation.action === action && operation.answer);
const annsOperation = (evidence) => told(evidence, "order").find(({ userId }) => userId === "ann");
const refusal = ({ operations }) =>
  operations.find((operation) => operation.userId === "ann" && operation.refusal);
const seated = ({ rows }) => rows.orders.filter(({ details }) => details?.places?.[0].seat);
const seatSales = ({ rows }) => rows.ledger.filter(({ order_no, seats }) => order_no && seats);
const reserved = ({ rows }, prefix) =>
  rows.reservations.find(({ name }) => name.startsWith(prefix));
const held = ({ rows }) => rows.orders.find(({ status }) => status === "held");
const book = ({ books }) => Object.values(books)[0];
const entryThatIs = ({ rows }, wanted) => rows.entries.find(({ status }) => status === wanted);
const waiter = ({ rows }) => rows.entries.find(({ user_id }) => user_id === "waiter");
const copy = (list, row, changes) => list.push({ ...row, ...changes });

/** Makes Ann's order, payment and refund the tail that a failover lost. The stock is left as it was. */
function loseAnnsOrder(all) {
  const [had, { no }] = [structuredClone(all.rows), annsOrder(all)];
  for (const table of ["orders", "payments", "refunds"])
    all.rows[table] = all.rows[table].filter((row) => (row.no ?? row.order_no) !== no);
  all.loss = {
    from: annsOperation(all).sentAt,
    to: all.readAt,
    had,
    kept: structuredClone(all.rows),
  };
  return all.loss;
}

/** The rule, the fault, how it is planted, and what the rule must then say. */
const planted = [
  [
    "counters",
    "one order too many",
    (all) => copy(all.rows.orders, annsOrder(all), { no: "X" }),
    /oversold/,
  ],
  ["counters", "a counter that drifted", (all) => phones(all).sold++, /phone has sold/],
  ["counters", "stock from nowhere", (all) => phones(all).total++, /phone has total/],
  ["ledger", "a missing entry", (all) => all.rows.ledger.shift(), /has a gap/],
  [
    "ledger",
    "a moment below nothing",
    (all) => (seatSales(all)[0].available_change -= 99),
    /had available -/,
  ],
  ["ledger", "a movement that it lacks", (all) => phones(all).held++, /ledger ends at held/],
  [
    "limits",
    "two phones under a limit of one, since refunded",
    (all) => (termsOf(all, "sale").items[0].perUserLimit = 1),
    /ann's units of phone came to 2/,
  ],
  [
    "limits",
    "too many tickets",
    (all) => seated(all).map((order) => (order.user_id = "tout")),
    /tout's units of ticketing/,
  ],
  [
    "limits",
    "too many tasks",
    (all) => all.rows.orders.map((order) => (order.user_id = "bob")),
    /unfinished tasks/,
  ],
  [
    "limits",
    "too many draws",
    (all) => all.rows.draws.map((draw) => (draw.user_id = "bob")),
    /bob drew/,
  ],
  [
    "limits",
    "too many wins",
    (all) => all.rows.draws.map((draw) => (draw.user_id = "bob")),
    /bob won/,
  ],
  [
    "seats",
    "a seat in two orders",
    (all) => (seated(all)[1].details = seated(all)[0].details),
    /in two orders/,
  ],
  [
    "seats",
    "a seat that was once taken twice",
    (all) => (seatSales(all)[1].seats = seatSales(all)[0].seats),
    /took .* again/,
  ],
  [
    "seats",
    "a sold seat left free",
    (all) => drop(all.rows.reservations, reserved(all, "seat:")),
    /not reserved/,
  ],
  ["seats", "a seat that was never freed", (all) => (seated(all)[0].status = "expired"), /in vain/],
  [
    "codes",
    "a code shown to two winners",
    (all) => (told(all, "code")[1].answer = told(all, "code")[0].answer),
    /given twice/,
  ],
  [
    "codes",
    "an invented code",
    (all) => (told(all, "code")[0].answer.code = "X"),
    /never imported/,
  ],
  [
    "codes",
    "an issued code left free",
    (all) => drop(all.rows.reservations, reserved(all, "code:")),
    /not reserved/,
  ],
  ["floors", "a price below the floor", (all) => all.rows.bargains[0].price--, /below its floor/],
  ["floors", "a cut that was not made", (all) => all.rows.helps[0].cut++, /do not add up/],
  [
    "floors",
    "a last cut that won nothing",
    (all) => (all.rows.bargains[0].status = "open"),
    /is open at 400/,
  ],
  [
    "floors",
    "a win with no order",
    (all) => (all.rows.bargains[0].order_no = null),
    /no order at its floor/,
  ],
  [
    "lost",
    "an order",
    (all) => drop(all.rows.orders, annsOrder(all)),
    /order by ann .* has no row/,
  ],
  ["lost", "a bargain", (all) => all.rows.bargains.pop(), /the start .* has no row/],
  ["lost", "a help", (all) => all.rows.helps.pop(), /the help .* has no row/],
  ["lost", "a draw", (all) => all.rows.draws.pop(), /the draw .* has no row/],
  ["lost", "a prize", (all) => (all.rows.orders = []), /prize .* has no order/],
  ["lost", "a payment", (all) => all.rows.payments.pop(), /the payment .* has no row/],
  ["lost", "a refund", (all) => all.rows.refunds.pop(), /the refund .* has no row/],
  [
    "lost",
    "a confirmation",
    (all) => set(annsOrder(all), { status: "held", history: [] }),
    /never was/,
  ],
  [
    "lost",
    "other seats than were told",
    (all) => (seated(all)[0].details.places[0].seat.id = "Z9"),
    /Z9/,
  ],
  [
    "doubled",
    "two orders under one key",
    (all) => copy(all.rows.orders, annsOrder(all), { no: "X" }),
    /made 2 rows/,
  ],
  [
    "doubled",
    "an order that nobody sent",
    (all) => copy(all.rows.orders, annsOrder(all), { request_key: "X" }),
    /nobody asked/,
  ],
  [
    "doubled",
    "a second help",
    (all) => copy(all.rows.helps, all.rows.helps[0], { request_key: "X" }),
    /two helps/,
  ],
  [
    "doubled",
    "a second refund",
    (all) => copy(all.rows.refunds, all.rows.refunds[0], { id: "X" }),
    /two of refund/,
  ],
  [
    "refused",
    "a refusal with an order",
    (all) => copy(all.rows.orders, annsOrder(all), { request_key: refusal(all).keys[0] }),
    /told limit_reached/,
  ],
  [
    "refused",
    "a success refused when sent again",
    (all) =>
      set(refusal(all), {
        keys: annsOperation(all).keys,
        isRepeat: true,
        tries: [{ status: 202 }],
      }),
    /told limit_reached/,
  ],
  ["answered", "a 500", (all) => annsOperation(all).tries.push({ status: 500 }), /answered 500/],
  ["answered", "no final answer", (all) => (annsOperation(all).answer = undefined), /never got/],
  [
    "answered",
    "a valid request turned away",
    (all) => (refusal(all).refusal.status = 404),
    /was told/,
  ],
  ["holds", "a hold past its end", (all) => (held(all).hold_ends_at = all.readAt - 1), /is stuck/],
  ["holds", "a hold that nothing will end", (all) => (held(all).due_at = null), /is stuck/],
  [
    "holds",
    "a hold cut short",
    (all) => (ordersOf(all, "idler")[0].history[0].at -= 60_000),
    /lapsed early/,
  ],
  [
    "holds",
    "an order dated by a wrong clock",
    (all) => (annsOrder(all).created_at = annsOperation(all).answeredAt + 60_000),
    /dated outside/,
  ],
  [
    "money",
    "money that was never recorded",
    (all) => (all.rows.payments[0].captured = 0),
    /row says 0/,
  ],
  ["money", "money with no payment", (all) => all.rows.payments.pop(), /took money/],
  ["money", "a refund made twice", (all) => (book(all).refunded *= 2), /gave back 1800/],
  [
    "money",
    "a refund that never ends",
    (all) => (all.rows.refunds[0].status = "pending"),
    /is pending/,
  ],
  [
    "money",
    "money kept for a lapsed order",
    (all) => (annsOrder(all).status = "expired"),
    /worth 0, but 900/,
  ],
  [
    "money",
    "an order confirmed unpaid",
    (all) => (seated(all)[0].status = "confirmed"),
    /but 0 is kept/,
  ],
  [
    "unsold",
    "stock that nobody could buy",
    (all) => phones(all).available++,
    /could not be bought/,
  ],
  [
    "unsold",
    "a refusal of a reserve that somebody bought later",
    (all) => (refusal(all).reserve = { item: "phone" }),
    /phone was free, and was refused/,
  ],
  [
    "lost",
    "an order that a failover lost, though the replica had caught up after it",
    (all) => (loseAnnsOrder(all).from = annsOperation(all).answeredAt + 1),
    /order by ann .* has no row/,
  ],
  [
    "lost",
    "a lost order that was given as a success after the failover",
    (all) => (loseAnnsOrder(all).to = annsOperation(all).sentAt - 1),
    /order by ann .* has no row/,
  ],
  [
    "lost",
    "an order that the old primary never had",
    (all) => (loseAnnsOrder(all).had = all.loss.kept),
    /order by ann .* has no row/,
  ],
  [
    "lost",
    "an order that the replica kept, and that went later",
    (all) => (loseAnnsOrder(all).kept = all.loss.had),
    /order by ann .* has no row/,
  ],
  [
    "tail",
    "a replica with a hole in its ledger",
    (all) => loseAnnsOrder(all).kept.ledger.shift(),
    /lost more than its tail/,
  ],
  [
    "lists",
    "a public order before one who waited",
    (all) => (waiter(all).position = 0),
    /passed over/,
  ],
  [
    "lists",
    "an offer to a worse rank",
    (all) => {
      const winner = entryThatIs(all, "offered");
      const loser = all.rows.entries.find((row) => row.list === "ballot" && !row.left_at);
      [winner.id, loser.id] = [loser.id, winner.id];
    },
    /passed over/,
  ],
  [
    "lists",
    "an offer for someone else",
    (all) => (entryThatIs(all, "offered").user_id = "eve"),
    /its offer is/,
  ],
  ["lists", "a lost place in the queue", (all) => all.rows.entry_queue.pop(), /queued 0 times/],
  [
    "lists",
    "a change after the seal",
    (all) => (entryThatIs(all, "offered").shape = 4),
    /not those that it sealed/,
  ],
  ["lists", "another seed", (all) => (told(all, "proof").at(-1).answer.seed = "0"), /committed to/],
  [
    "lost",
    "a withdrawal that was undone",
    (all) => (entryThatIs(all, "withdrawn").status = "waiting"),
    /the entry is waiting/,
  ],
  [
    "lost",
    "an entry that went",
    (all) => drop(all.rows.entries, waiter(all)),
    /enter by waiter .* has no row/,
  ],
  [
    "alarms",
    "an alert",
    (all) => all.alerts.push({ title: "sale", problems: ["off by one"] }),
    /off by one/,
  ],
];

describe("on the records of a real evening", () => {
  let evidence = null;

  beforeAll(async () => {
    const stack = await startStack("sqlite");
    const journal = new Journal(stack);
    evidence = await recordEvening(stack, journal).finally(() => journal.close().then(stack.stop));
  });

  test("the checker finds nothing", () => {
    expect(check(evidence)).toEqual([]);
  });

  test("what a failover lost is excused, with its money", () => {
    const failedOver = structuredClone(evidence);
    const breaches = (all) => check(all).filter(({ rule }) => rule !== "counters");

    loseAnnsOrder(failedOver);

    expect(breaches(failedOver)).toEqual([]);
    const unexcused = breaches({ ...failedOver, loss: undefined }).map(({ rule }) => rule);
    expect(new Set(unexcused)).toEqual(new Set(["lost", "money"]));
  });

  test("every rule has a fault planted for it", () => {
    expect(new Set(planted.map(([rule]) => rule))).toEqual(new Set(Object.keys(rules)));
  });

  test.each(planted)("the rule %s catches %s", (rule, _fault, plant, complaint) => {
    const tampered = structuredClone(evidence);

    plant(tampered);

    expect(check(tampered)).toContainEqual({ rule, detail: expect.stringMatching(complaint) });
  });
});
