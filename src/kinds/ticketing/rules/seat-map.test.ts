import fc from "fast-check";
import { expect, test } from "vitest";
import { emptyLayout } from "./layout.ts";
import { maxParty } from "./seat-finder.ts";
import { SeatMap } from "./seat-map.ts";

const seed = Number(process.env.RUSHGATE_TEST_SEED ?? 1);
const numRuns = Number(process.env.RUSHGATE_TEST_RUNS ?? 150);

const idOf = ({ section, row, number }) => `${section}/${row}/${number}`;

function mapOf(seats) {
  const named = seats.map((seat) => ({ ...seat, id: idOf(seat) }));
  const indexes = new Map(named.map(({ id }, index) => [id, index]));
  return new SeatMap({ ...emptyLayout, id: "hall", seats: named, indexes });
}

const aRow = (numbers, row = "1") =>
  numbers.map((number) => ({ item: "a", section: "S", row, number }));
const from = (first, count) => Array.from({ length: count }, (_, index) => first + index);
const numbersOf = (seats) => seats?.map(({ number }) => number);

/** Tries every seat as a party's first, and shares no code with the finder. */
function bruteForce(seats, taken, party) {
  const ranks = new Map();
  for (const [rank, { id, item }] of seats.entries()) {
    if (item === "a" && !taken.has(id)) ranks.set(id, rank);
  }
  function costFrom({ section, row, number }) {
    const rankAt = (offset) => ranks.get(idOf({ section, row, number: number + offset }));
    const isFree = (offset) => rankAt(offset) !== undefined;
    let sum = 0;
    for (let offset = 0; offset < party; offset++) {
      if (!isFree(offset)) return Number.POSITIVE_INFINITY;
      sum += rankAt(offset);
    }
    const lone = Number(isFree(-1) && !isFree(-2)) + Number(isFree(party) && !isFree(party + 1));
    return lone * 1e9 + sum;
  }
  return { costFrom, lowest: Math.min(...seats.map(costFrom)) };
}

function expectAdjacent(seats) {
  const [first] = seats;
  expect(seats.map(({ id }) => id)).toEqual(
    from(first.number, seats.length).map((number) => idOf({ ...first, number })),
  );
}

function expectBest(seatMap, taken, party) {
  const { costFrom, lowest } = bruteForce(seatMap.layout.seats, taken, party);
  const seats = seatMap.choose("a", party, false);
  expect(seats ? costFrom(seats[0]) : "none").toBe(Number.isFinite(lowest) ? lowest : "none");
  if (seats) expectAdjacent(seats);
  expect(seats?.length ?? party).toBe(party);
  return seats ?? [];
}

/** Rows of stretches, long enough to span the finder's buckets, in an order of merit of any shape. */
const halls = fc
  .record({
    rows: fc.array(
      fc.array(
        fc.record({
          length: fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 140 })),
          item: fc.constantFrom("a", "a", "a", "b"),
          skipped: fc.nat(2),
        }),
        { minLength: 1, maxLength: 3 },
      ),
      { minLength: 1, maxLength: 4 },
    ),
    stride: fc.constantFrom(1, -1, 7, 389),
  })
  .map(({ rows, stride }) => {
    const seats = rows.flatMap((stretches, index) => {
      let next = 1;
      // Two seats at the row's start show that it counts by ones.
      return [{ length: 2, item: "b", skipped: 0 }, ...stretches].flatMap(
        ({ length, item, skipped }) => {
          next += skipped + length;
          const place = { item, section: `S${index % 2}`, row: `${index >> 1}` };
          return from(next - length, length).map((number) => ({ ...place, number }));
        },
      );
    });
    return seats
      .map((seat, index) => ({ seat, merit: (index * stride) % 2003 }))
      .sort((first, second) => first.merit - second.merit)
      .map(({ seat }) => seat);
  });

const parties = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 1, max: 5 }) },
  { weight: 1, arbitrary: fc.integer({ min: 1, max: maxParty }) },
);

const steps = fc.array(
  fc.record({ action: fc.constantFrom("best", "take", "take", "release"), at: fc.nat() }),
  { minLength: 10, maxLength: 25 },
);

test("after any takes and releases, the choice is as good as a search of every seat", () => {
  const sizes = fc.array(parties, { minLength: 1, maxLength: 2 });
  const property = fc.property(halls, sizes, steps, (hall, asked, walk) => {
    const [seatMap, taken] = [mapOf(hall), new Set()];
    const { seats } = seatMap.layout;
    for (const { action, at } of walk) {
      const found = asked.map((party) => expectBest(seatMap, taken, party));
      const ids = {
        best: found[at % found.length].map(({ id }) => id),
        take: [seats[at % seats.length].id],
        release: [...taken].splice(at % (taken.size || 1), 3),
      }[action];
      for (const id of ids) {
        seatMap.set(id, action === "release");
        taken[action === "release" ? "delete" : "add"](id);
      }
    }
    expect(
      seats
        .filter(({ id }) => !seatMap.isFree(id))
        .map(({ id }) => id)
        .sort(),
    ).toEqual([...taken].sort());
  });

  fc.assert(property, { seed, numRuns });
});

test.each([1, 2, 4, maxParty])(
  "wherever a row's one opening for %i lies, each change beside it is noticed",
  (party) => {
    const length = 400;
    const seatMap = mapOf([...aRow(from(1, length)), ...aRow(from(1001, party), "2")]);
    const set = (numbers, isFree) => {
      for (const number of numbers) seatMap.set(`S/1/${number}`, isFree);
    };
    const firstChosen = () => seatMap.choose("a", party, false)[0].number;
    // Choosing marks the chosen seats' buckets as changed, so another row must win in between.
    set(from(1, length), false);

    for (let first = 3; first + party < length; first++) {
      const [opening, last] = [from(first, party), first + party - 1];
      for (const missing of [first, last]) {
        set(opening, true);
        set([missing], false);
        expect(firstChosen()).toBe(1001);
        set([missing], true);
        expect(firstChosen()).toBe(first);
      }
      for (const [lone, companion] of [
        [first - 1, first - 2],
        [last + 1, last + 2],
      ]) {
        set([lone], true);
        expect(firstChosen()).toBe(1001);
        set([companion], true);
        expect(firstChosen()).toBe(Math.min(first, companion));
        set([lone, companion], false);
      }
      set(opening, false);
    }
  },
);

test("a split finds seats whenever there are enough, and starts with the largest group", () => {
  const property = fc.property(
    halls,
    parties,
    fc.integer({ min: 2, max: 6 }),
    (hall, party, nth) => {
      const seatMap = mapOf(hall);
      const { seats } = seatMap.layout;
      const taken = new Set(seats.filter((_, index) => index % nth === 0).map(({ id }) => id));
      for (const id of taken) seatMap.set(id, false);
      const free = new Set(seats.filter(({ id, item }) => item === "a" && !taken.has(id)));
      const before = seatMap.takenBits.slice();

      const found = seatMap.choose("a", party, true);

      expect(seatMap.takenBits).toEqual(before);
      expect(new Set(found?.filter((seat) => free.has(seat))).size).toBe(
        free.size < party ? 0 : party,
      );
      if (!found) return;
      let largest = 1;
      while (largest < party && Number.isFinite(bruteForce(seats, taken, largest + 1).lowest))
        largest++;
      expectAdjacent(found.slice(0, largest));
    },
  );

  fc.assert(property, { seed, numRuns: Math.ceil(numRuns / 3) });
});

test("however a hall with coordinates is numbered, the same seats are chosen", () => {
  const property = fc.property(halls, parties, (hall, party) => {
    const renumbered = hall.map((seat) => ({
      ...seat,
      number: (seat.number * 389) % 2003,
      x: seat.number * 0.6,
      y: seat.number * 0.8,
    }));
    const placesIn = (seats) => {
      const seatMap = mapOf(seats);
      const found = seatMap.choose("a", party, false) ?? [];
      return found.map(({ id }) => seatMap.layout.indexes.get(id));
    };
    const total = (places) => places.reduce((sum, rank) => sum + rank, 0);

    expect(total(placesIn(renumbered))).toBe(total(placesIn(hall)));
  });

  fc.assert(property, { seed, numRuns: Math.ceil(numRuns / 3) });
});

test("a lone seat is left only where there is no other choice", () => {
  const seatMap = mapOf([...aRow([1, 2, 3]), ...aRow([11, 12], "2")]);
  expect(numbersOf(seatMap.choose("a", 2, false))).toEqual([11, 12]);

  seatMap.set("S/2/11", false);

  expect(numbersOf(seatMap.choose("a", 2, false))).toEqual([1, 2]);
});

test("seats that the same order names are passed over, and stay free", () => {
  const seatMap = mapOf(aRow(from(1, 4)));

  expect(numbersOf(seatMap.choose("a", 2, false, ["S/1/2"]))).toEqual([3, 4]);
  expect(seatMap.isFree("S/1/2")).toBe(true);
});
