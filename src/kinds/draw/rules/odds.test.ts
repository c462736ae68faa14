import { expect, test } from "vitest";
import { aDraw, seededRandom, testSeed } from "../../../../test/support/promotion-rules.ts";
import { CampaignState } from "../../../core/campaign-state.ts";
import { draw } from "../index.ts";
import { entrants } from "./chances.ts";
import { makeDraw } from "./make-draw.ts";
import { prizeAt, rollOf } from "./proof.ts";

const odds = { scarce: 100_000, car: 10, phone: 1000, mug: 20_000, coupon: 50_000 };

/** A chi-square above these comes by chance once in 10,000, for that many degrees of freedom. */
const critical = { 4: 23.51, 5: 25.74, 99: 160.06 };

function chiSquare(counts, shares) {
  const total = Object.values(counts).reduce((sum, count) => sum + count);
  return Object.entries(shares).reduce((sum, [name, ppm]) => {
    const expected = (total * ppm) / 1_000_000;
    return sum + ((counts[name] ?? 0) - expected) ** 2 / expected;
  }, 0);
}

/** Through the rule itself, keeping only the campaign and its prizes between people. */
function* drawsOf(lottery, people, drawsEach) {
  let [campaign, items] = [lottery.campaign(), [...lottery.stored.items.values()]];
  const random = seededRandom(testSeed);
  const keys = items.map(({ key }) => key);
  for (let person = 0; person < people; person++) {
    const userId = `user-${person}`;
    const state = new CampaignState(draw, campaign, lottery.now(), random);
    state.itemKeys.set(campaign.id, keys);
    for (const item of items) state.items.set(item.key, item);
    state.counters.set(entrants.prefix + userId, null);
    for (let turn = 0; turn < drawsEach; turn++) {
      const { changes, result } = makeDraw.decide(state, { userId, key: `${turn}`, digest: "" });
      for (const change of changes) state.apply(change);
      yield result;
    }
    [campaign, items] = [state.campaign, keys.map((key) => state.items.get(key))];
  }
}

test("a million draws match the odds, which do not move when a prize runs out", () => {
  const prizes = Object.entries(odds).map(([key, oddsPpm]) => ({
    key,
    oddsPpm,
    stock: key === "scarce" ? 2000 : 1_000_000,
  }));
  const lottery = aDraw({ prizes, random: seededRandom(testSeed) });
  const [rolled, before, after, hundredths] = [{}, {}, {}, {}];
  const count = (counts, name) => (counts[name] = (counts[name] ?? 0) + 1);

  for (const draw of drawsOf(lottery, 10_000, 100)) {
    count(rolled, draw.rolled ?? "none");
    count(before.scarce === 2000 ? after : before, draw.prize ?? "none");
    count(hundredths, Math.floor(draw.roll / 10_000));
  }

  const replay = `To replay: RUSHGATE_TEST_SEED=${testSeed} npx vitest run src/kinds/draw/rules/odds`;
  const { scarce, ...others } = odds;
  const none = 1_000_000 - Object.values(odds).reduce((sum, ppm) => sum + ppm);
  const even = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [index, 10_000]));
  expect(chiSquare(rolled, { ...odds, none }), replay).toBeLessThan(critical[5]);
  expect(chiSquare(hundredths, even), replay).toBeLessThan(critical[99]);
  expect([before.scarce, after.scarce]).toEqual([2000, undefined]);
  expect(chiSquare(after, { ...others, none: none + scarce }), replay).toBeLessThan(critical[4]);
  // Ten wins are expected, and the chi-square test alone would also pass with zero.
  expect(after.car, replay).toBeGreaterThan(0);
});

test("each prize has exactly its odds' worth of the million rolls, in order from 0", () => {
  const prizes = [
    { item: "car", oddsPpm: 10 },
    { item: "never", oddsPpm: 0 },
    { item: "mug", oddsPpm: 999_989 },
  ];

  const fallen = [0, 9, 10, 999_998, 999_999].map((roll) => prizeAt(prizes, roll));

  expect(fallen).toEqual(["car", "car", "mug", "mug", null]);
});

test("bytes that would bias the roll are drawn again", () => {
  const values = { "7:0:ann": 4_294_000_000, "7:1:ann": 2 ** 32 - 1, "7:2:ann": 4_293_999_999 };
  const rigged = { hmacSha256: (_key, text) => values[text].toString(16).padEnd(64, "0") };

  expect(rollOf(rigged, "seed", "ann", 7)).toBe(999_999);
});
