import { afterAll, expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { bargainSteps, drawSteps, importSheet, prize } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { offer, start, help, buy, look } = bargainSteps(api);
const { lottery, lotteryOfCodes, draw, grant, codeOf } = drawSteps(api);
const successes = (answers) => answers.filter(({ status }) => status < 300).map(({ body }) => body);
const numbersOf = (records) => records.map(({ number }) => number).sort((a, b) => a - b);
const oneTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

test("200 friends on a 10-cut bargain give 10 cuts, and one order at the floor", async () => {
  const id = await offer({ item: { cuts: 10 } });
  const { body: bargain } = await start(id, "ann");

  const answers = await crowd(200, (at) => help(bargain, `friend-${at}`));

  expect(tally(answers)).toEqual({ 201: 10, "409 wrong_state": 190 });
  expect(numbersOf(successes(answers))).toEqual(oneTo(10));
  expect(successes(answers).reduce((sum, { cut }) => sum + cut, 0)).toBe(600);
  expect(await api.all(`/campaigns/${id}/orders`)).toMatchObject([{ userId: "ann", amount: 400 }]);
  await api.expectCleanAudit(id);
});

test("of two bargains that finish on the last unit, one wins and one keeps its last cut", async () => {
  await crowd(10, async () => {
    const id = await offer({ item: { stock: 1, cuts: 2 } });
    const bargains = successes(await crowd(2, (at) => start(id, `owner-${at}`)));
    await crowd(2, (at) => help(bargains[at], "bob"));

    const answers = await crowd(2, (at) => help(bargains[at], "cat"));

    expect(tally(answers)).toEqual({ 201: 1, "410 all_held": 1 });
    const loser = bargains[answers.findIndex(({ status }) => status === 410)];
    expect(await look(loser)).toMatchObject({ status: "open", cutsMade: 1, orderNo: null });
    expect(await api.stock(id)).toMatchObject({ available: 0, held: 1 });
    await api.expectCleanAudit(id);
  });
});

test("one person's parallel starts and helps stop at their limits", async () => {
  const id = await offer({ rules: { bargainsPerUser: 6, helpsPerDay: 3 } });

  const starts = await crowd(20, () => start(id, "ann"));
  const [first, ...others] = successes(starts);
  const onOne = await crowd(20, () => help(first, "bob"));
  const onMany = await crowd(5, (at) => help(others[at], "bob"));

  expect(tally(starts)).toEqual({ 201: 6, "409 limit_reached": 14 });
  expect(tally(onOne)).toEqual({ 201: 1, "409 already_helped": 19 });
  expect(tally(onMany)).toEqual({ 201: 2, "409 limit_reached": 3 });
  await api.expectCleanAudit(id);
});

test("100 starts reserve 5 units, and buying as the last help arrives makes one order", async () => {
  const rules = { reserveStock: true, buyEarly: true };
  const id = await offer({ item: { stock: 5, cuts: 1 }, rules });

  const starts = await crowd(100, (at) => start(id, `owner-${at}`));
  await crowd(100, (at) => {
    const { status, body } = starts[at];
    return status === 201 && Promise.all([help(body, "bob"), buy(body, `owner-${at}`)]);
  });

  expect(tally(starts)).toEqual({ 201: 5, "410 all_held": 95 });
  const orders = await api.all(`/campaigns/${id}/orders`);
  expect(orders.map(({ bargain, amount }) => `${bargain.stage} ${amount}`)).toEqual(
    Array(5).fill(expect.stringMatching(/^(won 400|bought 1000)$/)),
  );
  await api.expectCleanAudit(id);
});

test("one person with three chances fires 100 draws, and gets three", async () => {
  const id = await lottery({ rules: { chancesTotal: 2, maxWinsPerUser: 2 } });
  await crowd(10, () => grant(id, "ann", 1, "once"));

  const answers = await crowd(100, () => draw(id, "ann"));

  expect(tally(answers)).toEqual({ 201: 3, "409 no_chances": 97 });
  expect(numbersOf(successes(answers))).toEqual([1, 2, 3]);
  expect(await api.stock(id)).toMatchObject({ held: 2 });
  await api.expectCleanAudit(id);
});

test("parallel repeats of a start, a help and a draw each make one", async () => {
  const [id, lotteryId, once] = [await offer(), await lottery(), { key: "once" }];

  const starts = await crowd(10, () => start(id, "ann", once));
  const helps = await crowd(10, () => help(starts[0].body, "bob", once));
  const draws = await crowd(10, () => draw(lotteryId, "ann", once));

  for (const answers of [starts, helps, draws])
    expect(successes(answers)).toEqual(Array(10).fill(answers[0].body));
});

test("5,000 people draw for 10 prizes, and exactly 10 win", async () => {
  const id = await lottery({ items: [prize("a", 50_000)], rules: { chancesTotal: 1 } });

  const answers = await crowd(5000, (at) => draw(id, `person-${at}`));

  expect(Object.keys(tally(answers))).toEqual(["201", "410 all_held"]);
  const told = successes(answers).flatMap(({ orderNo }) => orderNo ?? []);
  const stored = (await api.all(`/campaigns/${id}/orders`)).map(({ no }) => no);
  expect(told).toHaveLength(10);
  expect(stored.sort()).toEqual(told.sort());
  expect(await api.all(`/campaigns/${id}/draws`)).toHaveLength(successes(answers).length);
  await api.expectCleanAudit(id);
});

test("one sheet of codes sent twice at once counts once, and each code has one winner", async () => {
  const codes = oneTo(20).map((number) => `CODE-${number}`);
  const id = await lotteryOfCodes(codes.slice(0, 1));
  const sheet = ["code", ...codes.slice(1)].join("\n");

  const imports = await crowd(2, () => importSheet(api, id, "codes", sheet));
  const answers = await crowd(60, (at) => draw(id, `person-${at}`));

  expect(successes(imports)).toHaveLength(1);
  expect(tally(answers)).toEqual({ 201: 20, "410 sold_out": 40 });
  const read = await Promise.all(successes(answers).map(codeOf));
  expect(read.map(({ body }) => body.code).sort()).toEqual(codes.sort());
  await api.expectCleanAudit(id);
});
