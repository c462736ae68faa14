import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { bargainSteps, codePrize, drawSteps, prize } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";

const { api, sql, stop } = await startStack();
afterAll(stop);

const { offer, start, help } = bargainSteps(api);
const { lotteryOfCodes, draw, grant, give } = drawSteps(api);
const swap = (column, from, to) => `${column} = replace(${column}, '${from}', '${to}')`;

async function expectFound(id, tampering, rows, problem) {
  await api.expectCleanAudit(id);
  const scope = /campaigns/.test(tampering)
    ? `id = '${id}'`
    : /prize_codes/.test(tampering)
      ? `instr((select group_concat(details) from items where campaign_id = '${id}'), lot)`
      : `campaign_id = '${id}'`;

  await sql(`${tampering} where ${scope} and ${rows}`);

  expect((await api.admin("GET", `/campaigns/${id}/audit`)).body).toEqual({
    ok: false,
    problems: expect.arrayContaining([expect.stringMatching(problem)]),
  });
}

test.each([
  ["a cut that was enlarged", "update helps set cut = cut + 1", "user_id = 'cat'", /its helps say/],
  ["a lost help", "delete from helps", "user_id = 'cat'", /its helps say/],
  ["a help out of turn", "update helps set number = 7", "user_id = 'cat'", /out of turn/],
  ["an owner's own help", "update helps set user_id = 'ann'", "user_id = 'cat'", /its owner/],
  ["a price with no cut", "update bargains set price = price - 1", "user_id = 'bob'", /helps say/],
  ["a win short of the floor", "update bargains set status = 'won'", "user_id = 'bob'", /1 of 3/],
  ["a lost bargain", "delete from bargains", "user_id = 'bob'", /has helps, but is missing/],
  ["a win with no order", "update bargains set order_no = null", "true", /order is missing/],
  [
    "an order under the floor",
    `update orders set amount = 399, ${swap("order_lines", "400", "399")}`,
    "true",
    /match its bargain/,
  ],
  ["an order for a friend", "update orders set user_id = 'cat'", "true", /match its bargain/],
  ["a forgotten start", "delete from standings", "name = 'starter:bob'", /"bob".*count/],
  [
    "totals that are off",
    `update campaigns set ${swap("details", '"helps":4', '"helps":5')}`,
    "true",
    /totals/,
  ],
])("the audit of an offer finds %s", async (_, ...damage) => {
  const id = await offer();
  const [{ body: anns }, { body: bobs }] = [await start(id, "ann"), await start(id, "bob")];
  for (const friend of ["cat", "dan", "eve"]) await help(anns, friend);
  await help(bobs, "dan");

  await expectFound(id, ...damage);
});

const standing = (from, to) => `update standings set ${swap("value", from, to)}`;
const item = (from, to) => `update items set ${swap("details", from, to)}`;
const ofAnn = /"ann": their chances/;

test.each([
  ["an altered roll", "update draws set roll = roll + 1", "user_id = 'bob'", /"bob": its roll/],
  ["a swapped prize", "update draws set prize = 'b'", "user_id = 'bob'", /"bob": its prize/],
  ["a lost first draw", "delete from draws", "number = 1", /missing or repeated/],
  ["a lost last draw", "delete from draws", "number = 2", /no draw won it/],
  ["a win with no order", "update draws set order_no = null", "true", /has no order/],
  ["a prize for another", "update orders set user_id = 'eve'", "user_id = 'bob'", /no draw won/],
  ["altered odds", item('"oddsPpm":0', '"oddsPpm":1'), "true", /committed to/],
  [
    "another seed",
    `update campaigns set ${swap("details", '"seed":"', '"seed":"0')}`,
    "true",
    /committed to/,
  ],
  ["a chance from nowhere", standing('"granted":2', '"granted":3'), "true", ofAnn],
  ["a spent chance given back", standing('"freeDraws":1', '"freeDraws":0'), "true", ofAnn],
  ["a forgotten win", standing('"wins":2', '"wins":1'), "true", ofAnn],
  ["a forgotten entrant", "delete from standings", "name = 'entrant:ann'", ofAnn],
  ["a lost grant", "delete from grants", "true", ofAnn],
  ["a hidden gift", item('"given":1', '"given":0'), "true", /count of gifts/],
  ["a lost code", "delete from prize_codes", "number = 4", /4 different codes/],
  ["a code stored twice", "update prize_codes set digest = 'x'", "number > 2", /4 different/],
  ["a code about to be reissued", item('"codesIssued":3', '"codesIssued":2'), "true", /2 issued/],
  ["a code with no holder", "delete from reservations", "name like '%:0'", /not reserved for it/],
  [
    "one code in two orders",
    `update orders set ${swap("details", '"number":1', '"number":0')}`,
    "true",
    /not reserved for it/,
  ],
])("the audit of a draw finds %s", async (_, ...damage) => {
  const id = await lotteryOfCodes(
    Array.from({ length: 5 }, () => randomUUID()),
    {
      items: [codePrize("a", 1_000_000), prize("b", 0)],
      rules: { chancesTotal: 1 },
    },
  );
  await grant(id, "ann", 3);
  for (const userId of ["ann", "ann", "bob"]) await draw(id, userId);
  await give(id, "cat", { item: "b" });

  await expectFound(id, ...damage);
});
