import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { best, chosen, row, seatsOf, ticketingSteps, upTo } from "../support/performances.ts";
import { expectStoredAsTold } from "../support/shoppers.ts";

const { api, advance, levelGate, stop } = await startStackWithMovableTime();
afterAll(stop);

const { performance, hold, manage, invite, reread, takenSeats } = ticketingSteps(api);
const rows = (count, numbers) => upTo(count).flatMap((at) => row(`R${at}-`, numbers));
const won = (answers) => answers.filter(({ status }) => status === 201);

/** No seat was given twice, and the map and the store have exactly those that were given. */
async function expectSeatedAsTold(id, answers) {
  const seats = won(answers).flatMap(seatsOf);
  expect((await takenSeats(id)).sort()).toEqual(seats.toSorted());
  await expectStoredAsTold(api, id, answers);
  return new Set(seats);
}

test("of overlapping choices each is had whole or not at all, and losers hear which seats", async () => {
  const id = await performance({ seats: row("A", upTo(60)) });
  const wishOf = (index) => {
    const seats = [0, 1, 2].map((offset) => `A${((index * 7 + offset) % 60) + 1}`);
    return index % 2 ? seats : seats.reverse();
  };

  const answers = await crowd(300, (index) =>
    api.order(id, `fan-${index}`, chosen(...wishOf(index))),
  );

  const taken = await expectSeatedAsTold(id, answers);
  expect(Object.keys(tally(answers))).toEqual(["201", "410 seat_taken"]);
  for (const [index, answer] of answers.entries()) {
    if (answer.status === 201) expect(seatsOf(answer)).toEqual(wishOf(index));
    else {
      expect(answer.body.seats).not.toEqual([]);
      const lost = wishOf(index).filter((seat) => taken.has(seat));
      expect(lost).toEqual(expect.arrayContaining(answer.body.seats));
    }
  }
});

const partyOf = (index) => (index % 4) + 1;
const twoBlocksOfTen = upTo(21).filter((number) => number !== 11);

test.each([
  ["room for all", 270, (refused) => expect(refused).toBe(0)],
  ["room for half", 125, (refused) => expect(refused).toBeGreaterThan(500)],
])(
  "of 2,000 parties with %s, none is refused while adjacent seats remain",
  async (_, depth, check) => {
    const seats = rows(depth, twoBlocksOfTen);
    const id = await performance({ seats });

    const answers = await crowd(2000, (index) =>
      api.order(id, `fan-${index}`, best(partyOf(index))),
    );

    const taken = await expectSeatedAsTold(id, answers);
    const isFree = (name, number) => twoBlocksOfTen.includes(number) && !taken.has(name + number);
    // Nothing is given back, so what is free at the end was free all along.
    const canSeat = [1, 2, 3, 4].filter((party) =>
      seats.some((seat) => upTo(party).every((at) => isFree(seat.row, seat.number + at - 1))),
    );
    for (const [index, answer] of answers.entries()) {
      if (answer.status === 201) {
        const [{ seat: first }] = answer.body.places;
        const together = upTo(partyOf(index)).map((at) => first.row + (first.number + at - 1));
        expect(seatsOf(answer)).toEqual(together);
      } else {
        expect(verdict(answer)).toMatch(/^(409 no_adjacent_seats|410 all_held)$/);
        expect(canSeat).not.toContain(partyOf(index));
      }
    }
    check(answers.length - won(answers).length);
  },
);

test("parties that cannot sit together keep nobody else from the lone seats", async () => {
  const id = await performance({ seats: rows(20, [1]) });

  const answers = await crowd(220, (index) =>
    api.order(id, `fan-${index}`, best(index % 11 === 10 ? 1 : 2)),
  );

  expect(won(answers).map((answer) => seatsOf(answer).length)).toEqual(Array(20).fill(1));
});

test("one request sent many times at once takes one set of seats", async () => {
  const id = await performance();

  const answers = await crowd(40, () => api.order(id, "ann", { key: "once", ...best(2) }));

  expect(new Set(answers.map((answer) => seatsOf(answer).join()))).toEqual(new Set(["A1,A2"]));
  expect(await takenSeats(id)).toEqual(["A1", "A2"]);
});

test("each seat goes to one of a shopper, a block and a guest", async () => {
  const id = await performance({ seats: row("A", upTo(30)) });
  const rivals = [
    (seat) => api.order(id, `fan-${seat}`, chosen(seat)),
    (seat) => manage(id, "POST", "/seats/block", { seats: [seat] }),
    (seat) => invite(id, chosen(seat)),
  ];

  const races = await crowd(30, (at) => crowd(3, (turn) => rivals[(at + turn) % 3](`A${at + 1}`)));

  // A guest may be given a blocked seat, so a block can succeed beside one order.
  for (const answers of races) expect(won(answers)).toHaveLength(1);
  await expectSeatedAsTold(id, races.flat());
});

test("expired seats are sold again, once each", async () => {
  const id = await performance({ seats: rows(10, upTo(4)), holdSeconds: 600 });
  const first = await crowd(20, (index) => api.order(id, `early-${index}`, best(2)));
  expect(tally(first)).toEqual({ 201: 20 });

  await advance({ seconds: 601 });
  await expect.poll(() => api.stock(id)).toMatchObject({ available: 40 });
  await levelGate(id);
  const second = await crowd(100, (index) => api.order(id, `late-${index}`, best(2)));

  expect(won(second).flatMap(seatsOf).sort()).toEqual(first.flatMap(seatsOf).sort());
  await api.expectCleanAudit(id);
});

test("as a hold ends, its seat goes to the late payer or to a newcomer, never to both", async () => {
  const id = await performance({ seats: row("A", upTo(40)), holdSeconds: 600 });
  const orders = await crowd(40, (at) => hold(id, `early-${at}`, chosen(`A${at + 1}`)));

  async function race(at) {
    const rivals = [
      () => api.confirm(orders[at]),
      () => api.order(id, `late-${at}`, chosen(`A${at + 1}`)),
    ];
    const answers = await crowd(2, (turn) => rivals[(at + turn) % 2]());
    return answers.map(verdict).sort().join();
  }
  await advance({ seconds: 601 });
  const whileExpiring = await crowd(20, race);
  await expect.poll(async () => (await reread(orders[39])).status).toBe("expired");
  const afterwards = await crowd(20, (at) => race(at + 20));

  for (const verdicts of [...whileExpiring, ...afterwards]) {
    expect(verdicts).toMatch(/^20[01],410 seat_taken$/);
  }
  expect(await api.stock(id)).toMatchObject({ available: 0 });
  await api.expectCleanAudit(id);
});

test("a section is removed or sold from, never both", async () => {
  for (let round = 0; round < 4; round++) {
    const id = await performance();
    const rivals = [
      () => manage(id, "DELETE", "/sections?name=Stalls"),
      () => api.order(id, "ann", round < 2 ? best(2) : chosen("A1")),
    ];

    const answers = await crowd(2, (turn) => rivals[(round + turn) % 2]());

    expect(answers.filter(({ status }) => status < 300)).toHaveLength(1);
    expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
    await api.expectCleanAudit(id);
  }
});
