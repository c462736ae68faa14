import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  aBallot,
  anEntry,
  aWaitlist,
  ballot,
  waitlist,
  withLists,
} from "../../../../test/support/a-list.ts";
import { aSale, start } from "../../../../test/support/a-sale.ts";
import { presentBallot, presentEntry } from "../../schemas/entries.ts";
import { rankOf } from "./ballot.ts";
import { timeOfRound } from "./ballot-proof.ts";

const people = (count) => Array.from({ length: count }, (_, index) => `person-${index}`);
const enterAll = (sale, count) => sale.batch(...people(count).map((userId) => anEntry(userId)));
const shown = (sale) => presentBallot(sale.campaign(), sale.now());
const byRank = (sale) =>
  sale
    .entries()
    .map((entry) => [rankOf(sale.campaign(), entry), entry.userId])
    .sort(([first], [second]) => first - second)
    .map(([, userId]) => userId);

function seeded(seed) {
  let count = 0;
  return (bound) =>
    createHash("sha256").update(`${seed} ${count++}`).digest().readUIntBE(0, 6) % bound;
}

test("over seeded ballots, entering first gains nothing", () => {
  const [ballots, wins] = [600, Object.fromEntries(people(6).map((userId) => [userId, 0]))];

  for (let seed = 0; seed < ballots; seed++) {
    const sale = aBallot({ stock: 1, random: seeded(seed) });
    for (const userId of people(6)) {
      sale.enter(userId);
      sale.advance({ seconds: 10 });
    }
    wins[sale.offered()[0]] += 1;
  }

  const expected = ballots / 6;
  const chiSquared = Object.values(wins).reduce(
    (all, won) => all + (won - expected) ** 2 / expected,
    0,
  );
  // A fair draw is over this one time in a thousand, with five degrees of freedom.
  expect(chiSquared).toBeLessThan(20.5);
});

test("a draw of many steps offers down the ranks, keeps the public out meanwhile, and tells everyone once", () => {
  const sale = aBallot({ stock: 600 });
  enterAll(sale, 2000);
  sale.advance({ seconds: 60, wakes: false });

  const refusals = new Set();
  while (sale.run("wakeCampaign", {}) === "more") refusals.add(sale.order("script").code);

  expect([...refusals]).toEqual(["not_open", "all_held"]);
  expect(sale.offered()).toEqual(byRank(sale).slice(0, 600));
  expect(sale.told("not_drawn").sort()).toEqual(byRank(sale).slice(600).sort());
});

test("those who leave in the middle of a draw change no rank, and get no offer", () => {
  const [sale, twin] = [0, 1].map(() => aBallot({ stock: 1100, random: seeded("same") }));
  for (const each of [sale, twin]) enterAll(each, 1100);
  twin.advance({ seconds: 60 });
  sale.advance({ seconds: 60, wakes: false });

  const leavers = [];
  for (let index = 0; sale.campaign().drawnAt === null; index++) {
    leavers.push(`person-${index}`, `person-${1099 - index}`);
    sale.batch(
      ...leavers.slice(-2).map((userId) => ({
        type: "withdrawEntry",
        input: { userId, id: sale.entryOf(userId).id },
      })),
      { type: "wakeCampaign", input: {} },
    );
  }
  sale.advance({});

  expect(sale.offered()).toEqual(twin.offered().filter((userId) => !leavers.includes(userId)));
  expect(sale.stored.tables.queue.size).toBe(0);
});

test("whoever does not pay is replaced by the next, then by the waiting list, then by the public", () => {
  const sale = aBallot({ stock: 1, waitlist });
  enterAll(sale, 3);
  sale.advance({ seconds: 60 });
  const ranked = byRank(sale);
  sale.enter("late");

  for (let lapses = 0; lapses < 4; lapses++) sale.advance({ seconds: 601 });

  expect(sale.offered()).toEqual([...ranked, "late"]);
  expect(sale.order("ann")).toMatchObject({ status: "held" });
});

test("a person has one entry, which they can change by withdrawing it until entries close", () => {
  const sale = aBallot({ perUserLimit: 2 });
  sale.enter("ann");
  expect(sale.enter("ann", { quantity: 2 })).toBeRefused("limit_reached");
  sale.withdraw("ann");
  sale.enter("ann", { quantity: 2 });

  sale.advance({ seconds: 60, wakes: false });
  expect(sale.enter("bob")).toBeRefused("closed");
  sale.advance({});

  expect(shown(sale).entries).toBe(1);
  expect(sale.stock().held).toBe(2);
});

test("an entry can be excluded until the draw, is left out of it, and cannot be made again", () => {
  const sale = aBallot({ ballot: { ...ballot, reviewSeconds: 60 } });
  const [first, second, third] = enterAll(sale, 3);
  const exclude = ({ id }) => sale.run("excludeEntries", { ids: [id] });

  expect(exclude(first)).toBe(1);
  expect(sale.enter(first.userId)).toBeRefused("limit_reached");
  sale.advance({ seconds: 119 });
  expect([exclude(second), sale.told("entry_ended")]).toEqual([1, []]);
  expect(exclude(second)).toBeRefused("wrong_state");
  sale.advance({ seconds: 1, wakes: false });
  expect(exclude(third)).toBeRefused("wrong_state");
  sale.advance({});

  expect([shown(sale).entries, sale.offered()]).toEqual([1, [third.userId]]);
  expect(sale.told("entry_ended")).toEqual([first.userId, second.userId]);
});

test("a pause holds back entries and the draw", () => {
  const sale = aBallot();
  sale.enter("ann");
  sale.setStatus("paused");
  expect(sale.enter("bob")).toBeRefused("paused");

  sale.advance({ seconds: 600 });
  expect(shown(sale)).toMatchObject({ state: "closed", seed: null });
  sale.setStatus("published");
  sale.advance({});

  expect(sale.offered()).toEqual(["ann"]);
});

test("a clock that is set back lets nobody into a sealed ballot", () => {
  const sale = aBallot();
  sale.enter("ann");
  sale.advance({ seconds: 60 });

  sale.advance({ seconds: -5 });

  expect(sale.enter("bob")).toBeRefused("closed");
});

test("a ballot that is closed early offers nothing, and tells those who entered", () => {
  const sale = aBallot();
  sale.enter("ann");

  sale.setStatus("closed");
  sale.advance({ seconds: 60 });

  expect([sale.offered(), sale.told("entry_ended")]).toEqual([[], ["ann"]]);
});

test("with a beacon, the digest is published first, and the seed and the ranks wait for its round", () => {
  const sale = aBallot({ ballot: { ...ballot, beacon: true } });
  const entry = sale.enter("ann");
  const { round } = shown(sale).beacon;
  expect(timeOfRound(round)).toBeGreaterThan(ballot.entriesCloseAt);
  expect(sale.run("recordBeacon", { signature: "early" })).toBeRefused("wrong_state");

  sale.advance({ seconds: 3600 });

  expect(shown(sale)).toMatchObject({
    state: "awaiting_beacon",
    digest: expect.any(String),
    seed: null,
    beacon: { overdue: true },
  });
  expect(presentEntry(sale.campaign(), entry).rank).toBeNull();
  expect(sale.stored.jobs).toMatchObject([{ payload: { round } }]);
  sale.run("recordBeacon", { signature: "ab" });
  sale.advance({});
  expect(sale.offered()).toEqual(["ann"]);
  expect(sale.run("recordBeacon", { signature: "cd" })).toBeRefused("wrong_state");
});

describe("after publishing", () => {
  const later = { ...ballot, entriesCloseAt: start + 90_000 };
  const withBeacon = { ballot: { ...ballot, beacon: true } };
  const rounds = [{ opensAt: start, closesAt: start + 1e6, release: { a: 1 } }];

  test.each([
    ["a ballot cannot be added", aWaitlist, { ballot }, "ballot"],
    ["a ballot cannot be removed", aBallot, { ballot: null }, "ballot"],
    ["a beacon cannot be added", aBallot, withBeacon, "ballot.beacon"],
    [
      "a beacon fixes the close",
      () => aBallot(withBeacon),
      { ballot: { ...later, beacon: true } },
      "ballot.entriesCloseAt",
    ],
    [
      "the close cannot move into the past",
      aBallot,
      { ballot: { ...ballot, entriesCloseAt: start } },
      "ballot.entriesCloseAt",
    ],
    [
      "the campaign cannot close before the draw",
      aBallot,
      { closesAt: start + 60_000 },
      "ballot.entriesCloseAt",
    ],
    ["rounds cannot be added", aBallot, { rounds }, "ballot"],
  ])("%s", (_, make, edit, field) => {
    expect(make().edit(edit)).toMatchObject({ code: "invalid_request", errors: [{ field }] });
  });

  test("the close moves, and the draw with it, until entries have closed", () => {
    const sale = aBallot();
    const { commitment } = shown(sale);

    expect(sale.edit({ ballot: later })).toBeNull();
    sale.advance({ seconds: 89 });
    expect(shown(sale).state).toBe("open");
    sale.advance({ seconds: 1 });

    expect(shown(sale)).toMatchObject({ state: "drawn", commitment });
    expect(sale.edit({ ballot: { ...later, entriesCloseAt: start + 1e6 } })).toBeRefused(
      "wrong_state",
    );
    expect(sale.edit({ ballot: { ...later, offerSeconds: 60 } })).toBeNull();
  });

  test("pausing and resuming keep the seed", () => {
    const sale = aBallot();
    const { commitment } = shown(sale);

    for (const status of ["published", "paused", "published"]) sale.setStatus(status);

    expect(shown(sale).commitment).toBe(commitment);
  });
});

test("a ballot whose close has passed cannot be published", () => {
  const sale = withLists(aSale({ status: "draft", ballot }));

  sale.advance({ seconds: 60 });

  expect(sale.setStatus("published")).toBeRefused("invalid_request");
});

test("a large ballot makes its offers before all are queued, and goes on in order if its front runs out", () => {
  const sale = aBallot({ stock: 5, waitlist });
  enterAll(sale, 5000);
  sale.advance({ seconds: 60, wakes: false });
  const wake = () => sale.run("wakeCampaign", {});
  while (sale.offered().length === 0) wake();
  wake();
  expect(sale.offered()).toEqual(byRank(sale).slice(0, 5));
  expect(sale.campaign().details.ballot.phase).toBe("telling");

  sale.restock(3000);
  const refusals = new Set();
  while (sale.offered().length < 3000) {
    refusals.add(sale.order("script").code);
    wake();
  }

  expect([...refusals]).toEqual(["all_held"]);
  expect(sale.offered()).toEqual(byRank(sale).slice(0, 3000));
  expect(sale.stored.tables.queue.size).toBe(2000);
});
