import { expect, test } from "vitest";
import { forecast } from "./forecast.ts";

/** At 1,000 draws a day, ten a day are won. */
const prize = (more) => ({
  key: "mug",
  price: 500,
  oddsPpm: 10_000,
  available: 100,
  daily: null,
  ...more,
});
const over = (days, prizes, consolation = null) =>
  forecast(prizes, consolation, { drawsPerDay: 1000, days });

test("a prize that lasts costs what its odds give", () => {
  expect(over(7, [prize()])).toEqual([
    { ...prize(), won: 70, cost: 35_000, runsOutOnDay: null, shortDays: 0 },
  ]);
});

test("a prize runs out on the day that its last unit is won, and costs no more than its stock", () => {
  const [even, odd] = over(30, [prize(), prize({ key: "pen", available: 101 })]);
  expect(even).toMatchObject({ won: 100, cost: 50_000, runsOutOnDay: 10 });
  expect(odd).toMatchObject({ won: 101, runsOutOnDay: 11 });
});

test("tenths of a prize add up to a whole one on the tenth day", () => {
  expect(over(30, [prize({ oddsPpm: 100, available: 1 })])[0].runsOutOnDay).toBe(10);
});

test("a prize with no odds lasts, and one with no stock has already run out", () => {
  expect(over(30, [prize({ oddsPpm: 0 }), prize({ key: "pen", available: 0 })])).toMatchObject([
    { won: 0, runsOutOnDay: null },
    { won: 0, runsOutOnDay: 0 },
  ]);
});

test("a daily release slows a prize down, and the days that it falls short are counted", () => {
  const daily = { perDay: 4, carryOver: false };
  expect(over(30, [prize({ daily })])).toMatchObject([{ runsOutOnDay: 25, shortDays: 24 }]);
});

test("a daily release above the demand changes nothing", () => {
  const daily = { perDay: 11, carryOver: true };
  expect(over(30, [prize({ daily })])).toEqual([{ ...over(30, [prize()])[0], daily }]);
});

test("what has been carried over is won first, and then a day's worth at a time", () => {
  const carried = prize({ daily: { perDay: 4, carryOver: true }, inPool: 16 });
  expect([1, 2, 3].map((days) => over(days, [carried])[0].won)).toEqual([10, 20, 24]);
});

test("without carry-over, what the first day leaves is not added to the second", () => {
  const [mug] = over(2, [prize({ daily: { perDay: 4, carryOver: false }, inPool: 16 })]);
  expect(mug.won).toBe(14);
});

test("the consolation prize takes what others cannot give, and no other prize's odds move", () => {
  const prizes = [
    prize({ key: "coupon", oddsPpm: 1000, available: 1000 }),
    prize({ available: 25 }),
    prize({ key: "pen", daily: { perDay: 8, carryOver: false } }),
    prize({ key: "cap" }),
  ];
  const wonWith = (consolation) => over(5, prizes, consolation).map(({ won }) => won);
  expect(wonWith(null)).toEqual([5, 25, 40, 50]);
  expect(wonWith("coupon")).toEqual([5 + 25 + 10, 25, 40, 50]);
});
