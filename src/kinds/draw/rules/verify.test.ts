import { expect, test } from "vitest";
import { aDraw, seededRandom } from "../../../../test/support/promotion-rules.ts";
import { hashing } from "../../../core/node-hashing.ts";
import { frozenTermsOf, publicationOf } from "./terms.ts";
import { Verifier } from "./verify.ts";

const lottery = aDraw({
  random: seededRandom(1),
  rules: { maxWinsPerUser: 2, consolation: "sticker" },
  prizes: [
    { key: "phone", oddsPpm: 200_000, stock: 1 },
    { key: "mug", oddsPpm: 300_000, stock: 1000 },
    { key: "sticker", oddsPpm: 100_000, stock: 30 },
  ],
});
const draws = Array.from({ length: 200 }, (_, index) => lottery.draw(`user-${index % 20}`));
const proof = {
  ...frozenTermsOf(lottery.campaign(), [...lottery.stored.items.values()]),
  ...publicationOf(lottery.campaign()),
};

function faultsIn(record) {
  const verifier = new Verifier(hashing, proof);
  return record.flatMap((draw) => verifier.check(draw.userId, draw) ?? []);
}

const isLoss = ({ rolled }) => rolled === null;
const isWin = ({ prize }) => prize === "mug";
const isCapped = ({ downgrade }) => downgrade === "cap_reached";
const isGone = ({ downgrade }) => downgrade === "prize_gone";

test("honest draws of every sort pass", () => {
  expect(new Set(draws.map(({ prize, downgrade }) => `${prize} ${downgrade}`)).size).toBe(8);
  expect(faultsIn(draws)).toEqual([]);
  expect(new Verifier(hashing, proof).keepsCommitment).toBe(true);
});

test.each([
  ["a win with a losing roll put in", isWin, { roll: 999_999, rolled: null, prize: null }, "roll"],
  ["a win called a loss", isWin, { rolled: null, prize: null }, "prize"],
  ["a win withheld with no reason", isWin, { prize: null }, "prize"],
  ["a win withheld for a cap not reached", isWin, { prize: null, downgrade: "cap_reached" }, "cap"],
  ["a loss given a prize", isLoss, { prize: "phone" }, "prize"],
  ["a loss consoled", isLoss, { prize: "sticker", downgrade: "prize_gone" }, "prize"],
  ["a gone prize swapped for another", isGone, { prize: "mug" }, "prize"],
  ["the cap called a lack of stock", isCapped, { downgrade: "prize_gone" }, "cap"],
  ["a draw out of turn", isLoss, { number: 99 }, "number"],
])("%s is caught", (_, isTarget, change, fault) => {
  const index = draws.findIndex(isTarget);

  expect(faultsIn(draws.with(index, { ...draws[index], ...change }))[0]).toBe(fault);
});

test.each([
  { seed: "0".repeat(64) },
  { campaignId: "another" },
  { prizes: proof.prizes.toReversed() },
  { prizes: proof.prizes.with(0, { item: "phone", oddsPpm: 199_999 }) },
  { consolation: null },
  { maxWinsPerUser: 3 },
])("the commitment does not survive a change of terms (%#)", (change) => {
  expect(new Verifier(hashing, { ...proof, ...change }).keepsCommitment).toBe(false);
});
