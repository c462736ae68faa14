import { expect, test } from "vitest";
import { adjacencyOf } from "./adjacency.ts";

/** Each row's neighbours, such as "1 3|2 4", with every run and the runs in order of their numbers. */
function neighbours(seats) {
  const { sections, columns } = adjacencyOf(seats);
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  return [...sections.values()]
    .flatMap((rows) => [...rows.values()])
    .map((row) => {
      const runs = [];
      for (const [at, index] of row.entries()) {
        if (columns[index] !== columns[row[at - 1]] + 1) runs.push([]);
        runs.at(-1).push(`${seats[index].number}`);
      }
      return runs
        .map((run) => (byName(run[0], run.at(-1)) > 0 ? run.reverse() : run).join(" "))
        .sort(byName)
        .join("|");
    });
}

const numbered = (numbers, row = "1") => numbers.map((number) => ({ section: "S", row, number }));
const placed = (xByNumber, row = "1", section = "S") =>
  Object.entries(xByNumber).map(([number, x]) => ({ section, row, number: +number, x, y: +row }));
const onCircle = (numbers, degreesApart) =>
  numbered(numbers).map((seat, at) => {
    const angle = (at * degreesApart * Math.PI) / 180;
    return { ...seat, x: 50 * Math.cos(angle), y: 50 * Math.sin(angle) };
  });

test.each([
  [[1, 2, 4, 5], "1 2|4 5"],
  [[7, 1, 5, 3], "1 3 5 7"],
  [[2, 4, 8, 10], "2 4|8 10"],
  [[1, 4, 7], "1|4|7"],
  [[13, "12B", "12A", 12, 11], "11 12 12A 12B 13"],
  [[1, 3, "3a", 5], "1 3 3a 5"],
  [["A", "B", "D", "E"], "A B|D E"],
  [["A9", "A10", "B11"], "A9 A10|B11"],
])("without coordinates, %j sit as %s", (numbers, runs) => {
  expect(neighbours(numbered(numbers))).toEqual([runs]);
});

test("a row of two seats takes its step from its section", () => {
  const pair = numbered([1, 3]);

  expect(neighbours([...pair, ...numbered([1, 3, 5], "2")])).toEqual(["1 3", "1 3 5"]);
  expect(neighbours([...pair, ...numbered([1, 2, 3], "2")])).toEqual(["1|3", "1 2 3"]);
});

test.each([
  ["odd and even sides", placed({ 1: -2, 2: 2, 3: -3, 4: 3 }), "1 3|2 4"],
  ["odd and even with no aisle", placed({ 1: -1, 2: 1, 3: -3, 4: 3 }), "3 1 2 4"],
  ["an aisle that skips no number", placed({ 1: 0, 2: 30, 3: 75, 4: 105 }), "1 2|3 4"],
  ["a number that is left out", placed({ 11: 0, 12: 1, 14: 2 }), "11 12 14"],
  ["more aisles than neighbours", placed({ 1: 0, 2: 2, 3: 3, 4: 5 }), "1|2 3|4"],
  ["a centre block", placed({ 3: 0, 1: 1, 101: 3, 102: 4, 2: 6, 4: 7 }), "1 3|2 4|101 102"],
  ["a round table", onCircle([1, 2, 3, 4, 5, 6], 60), "1 2 3 4 5 6"],
  ["a horseshoe", onCircle([7, 5, 3, 1, 2, 4, 6, 8], 40), "7 5 3 1 2 4 6 8"],
  ["a horseshoe from its ends", onCircle([1, 3, 5, 7, 8, 6, 4, 2], 40), "1 3 5 7 8 6 4 2"],
  ["a column of zeros", placed({ 1: 0, 2: 0, 4: 0 }), "1 2|4"],
])("coordinates show %s", (_, seats, runs) => {
  expect(neighbours(seats)).toEqual([runs]);
});

test("roomy seats are neighbours, and two seats across an aisle are not", () => {
  const usual = ["1", "2", "3"].flatMap((row) => placed({ 1: 0, 2: 1, 3: 2, 4: 3 }, row));
  const seats = [
    ...usual,
    ...placed({ 1: 0, 2: 1.6, 3: 3.2, 4: 4.8 }, "4"),
    ...placed({ 1: 0, 2: 1.6 }, "5"),
    ...placed({ 1: 0, 2: 3, 3: 6, 4: 9 }, "9", "Sofas"),
  ];

  expect(neighbours(seats).slice(3)).toEqual(["1 2 3 4", "1|2", "1 2 3 4"]);
  expect(adjacencyOf(seats).pitch).toBe(1);
});
