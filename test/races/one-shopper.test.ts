import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { expectStoredAsTold, numbersWon } from "../support/shoppers.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

/** Ann sends 200 requests for a stock of 20, with one from each of 19 others among them. */
async function annAmongOthers(terms, keyOf) {
  const id = await api.sale({ stock: 20, ...terms });
  const others = [];
  const anns = await crowd(200, (index) => {
    if (index % 10 === 0 && index > 0) others.push(api.order(id, `shopper-${index}`));
    return api.order(id, "ann", { key: keyOf(index) });
  });
  return { id, anns, others: await Promise.all(others) };
}

const sameKey = () => "once";
const differentKeys = (index) => `key-${index}`;

test("200 parallel requests under one key all get one order, and turn nobody away", async () => {
  const { id, anns, others } = await annAmongOthers({}, sameKey);

  expect(tally(anns)).toEqual({ 201: 200 });
  expect(numbersWon(anns)).toHaveLength(1);
  expect(tally(others)).toEqual({ 201: 19 });
  await expectStoredAsTold(api, id, [...anns, ...others]);
});

test("200 parallel requests under different keys win once, and turn nobody away", async () => {
  const { id, anns, others } = await annAmongOthers({}, differentKeys);

  expect(tally(anns)[201]).toBe(1);
  expect(["201", "409 limit_reached", "410 all_held"]).toEqual(
    expect.arrayContaining(anns.map(verdict)),
  );
  expect(tally(others)).toEqual({ 201: 19 });
  await expectStoredAsTold(api, id, [...anns, ...others]);
});

test.each([
  ["one key", sameKey],
  ["different keys", differentKeys],
])(
  "under the default rate limits, a flood with %s spares others at its address",
  async (_, keyOf) => {
    const { id, anns, others } = await annAmongOthers({ rateLimits: undefined }, keyOf);

    expect(numbersWon(anns)).toHaveLength(1);
    expect(tally(anns)["429 rate_limited"]).toBeGreaterThan(0);
    expect(tally(others)).toEqual({ 201: 19 });
    await expectStoredAsTold(api, id, [...anns, ...others]);
  },
);

test("one key sent with two bodies at once makes one order", async () => {
  const id = await api.sale({ perUserLimit: null });

  const answers = await crowd(40, (index) =>
    api.order(id, "ann", { key: "once", note: index < 20 ? "red" : "blue" }),
  );

  expect(tally(answers)).toEqual({ 201: 20, "422 key_reused": 20 });
  expect(numbersWon(answers)).toHaveLength(1);
  await expectStoredAsTold(api, id, answers);
});
