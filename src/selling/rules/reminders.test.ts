import { expect, test } from "vitest";
import { withLists } from "../../../test/support/a-list.ts";
import { aSale, start } from "../../../test/support/a-sale.ts";

const inMinutes = (minutes) => start + minutes * 60_000;
const round = (minutes) => ({
  opensAt: inMinutes(minutes),
  closesAt: inMinutes(minutes + 30),
  release: { a: 1 },
});

function anOpening(terms = { opensAt: inMinutes(60) }) {
  const sale = withLists(aSale({ status: "draft", ...terms }));
  sale.setStatus("published");
  return {
    ...sale,
    remind: (userId, round) => sale.run("setReminder", { userId, round }),
    forget: (userId, round) => sale.run("removeReminder", { userId, round }),
    /** Moves the time, and gives everyone who has been reminded by then. */
    toldBy(minutes) {
      sale.advance({ milliseconds: inMinutes(minutes) - sale.now() });
      return sale.told("reminder");
    },
  };
}

test("each person is told once, ten minutes before, or at once if they ask later", () => {
  const sale = anOpening();
  for (const userId of ["ann", "ann", "bob"]) sale.remind(userId);
  sale.forget("bob");

  expect(sale.toldBy(49)).toEqual([]);
  expect(sale.toldBy(50)).toEqual(["ann"]);
  sale.remind("cat");
  sale.forget("ann");
  sale.remind("ann");

  expect(sale.toldBy(60)).toEqual(["ann", "cat"]);
  expect(sale.campaign().details.reminders).toEqual({ people: 2, byRound: { 0: 2 } });
  expect(sale.remind("dan")).toBeRefused("wrong_state");
});

test("more people than one step tells are all told", () => {
  const sale = anOpening();
  const people = Array.from({ length: 1000 }, (_, index) => `person-${index}`);
  sale.batch(...people.map((userId) => ({ type: "setReminder", input: { userId } })));

  expect(sale.toldBy(50)).toEqual(people.sort());
});

test("each round tells those who asked for it, and the next round is the default", () => {
  const sale = anOpening({ rounds: [round(60), round(120)] });
  sale.remind("ann");
  for (const index of [0, 1]) for (const userId of ["bob", "cat"]) sale.remind(userId, index);
  sale.forget("cat", 0);
  expect(sale.remind("ann", 2)).toBeRefused("invalid_request");

  expect(sale.toldBy(50)).toEqual(["ann", "bob"]);
  expect(sale.toldBy(61)).toHaveLength(2);
  expect(sale.remind("dan").rounds).toEqual([1]);
  expect(sale.toldBy(110).slice(2)).toEqual(["bob", "cat", "dan"]);
});

test("a reminder follows an opening that is moved, and comes again if it had gone out", () => {
  const sale = anOpening();
  sale.remind("ann");

  sale.edit({ opensAt: inMinutes(30) });
  expect(sale.toldBy(20)).toEqual(["ann"]);
  sale.edit({ opensAt: inMinutes(90) });

  expect(sale.toldBy(79)).toEqual(["ann"]);
  expect(sale.toldBy(80)).toEqual(["ann", "ann"]);
  expect(sale.stored.events.at(-1).opensAt).toBe(inMinutes(90));
});

test("whoever asks while an opening is postponed is told once it is moved back", () => {
  const sale = anOpening();
  sale.remind("ann");
  sale.toldBy(50);

  sale.edit({ opensAt: inMinutes(600) });
  sale.remind("bob");
  sale.edit({ opensAt: inMinutes(60) });

  expect(sale.toldBy(51)).toEqual(["ann", "bob"]);
});

test("a paused campaign tells nobody until it is resumed", () => {
  const sale = anOpening();
  sale.remind("ann");
  sale.setStatus("paused");

  expect(sale.toldBy(55)).toEqual([]);
  sale.setStatus("published");

  expect(sale.toldBy(55)).toEqual(["ann"]);
});

test("a registration is the first reminder, and goes with the last", () => {
  const sale = anOpening({
    rounds: [round(60), round(120)],
    registration: { closesAt: inMinutes(30) },
  });
  for (const userId of ["ann", "bob"]) sale.remind(userId);
  sale.toldBy(30);

  sale.remind("ann", 1);
  sale.forget("ann", 0);
  sale.forget("bob");
  sale.remind("bob");
  sale.toldBy(60);

  expect(sale.order("bob")).toMatchObject({
    code: "not_eligible",
    more: { why: "not_registered" },
  });
  expect(sale.order("ann")).toMatchObject({ status: "held" });
});

test("a crowd that mail cannot reach in ten minutes is told from sooner", () => {
  const sale = anOpening();
  const people = Array.from({ length: 6000 }, (_, index) => `person-${index}`);
  sale.batch(...people.map((userId) => ({ type: "setReminder", input: { userId } })));

  expect(sale.toldBy(39)).toEqual([]);
  expect(sale.toldBy(40)).toHaveLength(6000);
});
