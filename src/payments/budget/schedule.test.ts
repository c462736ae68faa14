import { expect, test } from "vitest";
import { limitsOn, maxWaitMs } from "./limits.ts";
import { book, waitFor } from "./schedule.ts";

const live = { perSecond: 25, totalPerSecond: 100 };
const sandbox = { perSecond: 25, totalPerSecond: 25 };

/** `ask` gives the time of the call's turn, or undefined if it gets none. */
function aBudget(allowed) {
  const booked = new Map();
  return function ask(type, now, more = {}) {
    const limits = limitsOn("p", allowed, { type, ...more });
    const waitMs = waitFor(booked, limits, now);
    if (waitMs > maxWaitMs[type]) return undefined;
    book(booked, limits, now, waitMs);
    return now + waitMs;
  };
}

/** Each type is asked for every 10 ms, for ten seconds. */
function turnsUnderLoad(ask, types) {
  const turns = Object.fromEntries(types.map((type) => [type, []]));
  for (let now = 0; now < 10_000; now += 10) {
    for (const type of types) turns[type].push(ask(type, now) ?? []);
  }
  return Object.fromEntries(types.map((type) => [type, turns[type].flat()]));
}

const mostInASecond = (turns) =>
  Math.max(...turns.map((from) => turns.filter((at) => at >= from && at < from + 1000).length));

test("each endpoint is used to nearly its limit, and never beyond", () => {
  const turns = turnsUnderLoad(aBudget(live), ["start", "close", "query"]);

  expect(Object.values(turns).map(mostInASecond)).toEqual([22, 22, 22]);
});

test("the endpoints together keep to the account's total", () => {
  const turns = turnsUnderLoad(aBudget(sandbox), ["start", "close", "query", "poll"]);

  expect(mostInASecond(Object.values(turns).flat())).toBe(22);
});

test.each([
  ["start", sandbox],
  ["query", live],
])(
  "polls stop while a %s waits, and delay it by a quarter of a second at most",
  (type, allowed) => {
    const ask = aBudget(allowed);
    while (ask("poll", 0) !== undefined);

    expect(ask(type, 0)).toBe(300);
    expect(turnsUnderLoad(ask, ["poll", type]).poll).toEqual([]);
  },
);

test("pages get one check of a payment in five seconds, and none while polls wait", () => {
  const ask = aBudget(live);
  const check = (paymentId, now) => ask("check", now, { paymentId });

  expect([check("a", 0), check("b", 0), check("a", 4000), check("a", 5000)]).toEqual([
    0,
    0,
    undefined,
    5000,
  ]);

  while (ask("poll", 6000) !== undefined);
  expect(check("c", 6000)).toBeUndefined();
});

test("a payment's next refund keeps its distance, and a repeat of the last need not", () => {
  const ask = aBudget({ perSecond: 100, refundGapMs: 60_000 });
  const refund = (refundNumber, now) => ask("refund", now, { paymentId: "a", refundNumber });

  expect([refund("1", 0), refund("2", 1000), refund("1", 2000)]).toEqual([0, undefined, 2000]);
  expect([refund("2", 61_000), refund("2", 62_000)]).toEqual([undefined, 62_000]);
});

test("until one has succeeded, refunds stay under six a second", () => {
  const { refund } = turnsUnderLoad(aBudget({ perSecond: 100 }), ["refund"]);

  expect(mostInASecond(refund)).toBe(4);
});

test("a clock that is set back an hour stops no payment", () => {
  const ask = aBudget(live);
  ask("start", 3_600_000);

  expect(ask("start", 0)).toBe(0);
});
