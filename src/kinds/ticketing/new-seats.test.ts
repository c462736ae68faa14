import { expect, test } from "vitest";
import { paced } from "../../runtime/paced.ts";
import { generateSeats } from "./generate-seats.ts";
import { findSeatFaults, maxSections } from "./new-seats.ts";
import { emptyLayout, maxSeats } from "./rules/layout.ts";

const block = { name: "S", item: "a", rows: 1, seatsPerRow: 1, firstRow: "1", aislesAfter: [] };
const generate = (terms) => generateSeats({ ...block, ...terms });

test.each([
  ["9", ["9", "10", "11"]],
  ["Y", ["Y", "Z", "AA"]],
  ["AZ", ["AZ", "BA", "BB"]],
])("rows from %s are %j", (firstRow, rows) => {
  expect(generate({ firstRow, rows: 3 }).map(({ row }) => row)).toEqual(rows);
});

test("a row runs from its middle outwards, and each aisle skips one number", () => {
  const seats = generate({ seatsPerRow: 5, aislesAfter: [1, 4, 4] });

  expect(seats.map(({ number }) => number)).toEqual([4, 3, 5, 1, 7]);
});

test("the seat that is one too many is named, counting those that are there", async () => {
  const seats = generate({ rows: maxSeats / 500, seatsPerRow: 500 });
  const layout = { ...emptyLayout, seats: seats.slice(1) };

  const faults = await paced(findSeatFaults(layout, generate({ name: "T", seatsPerRow: 3 })));

  expect(faults).toMatchObject([{ index: 1, message: expect.stringContaining(`${maxSeats}`) }]);
});

test("a new seat with no coordinates is named if others in its row have them", async () => {
  const seat = (row, number, x) => ({ id: row + number, section: "S", row, number, x, y: x });
  const layout = { ...emptyLayout, seats: [seat("A", 1, 0), seat("A", 2)] };
  const added = [seat("A", 3), seat("B", 1), seat("B", 2, 5), seat("C", 1)];

  expect(await paced(findSeatFaults(layout, added))).toMatchObject([
    { index: 0, field: "x" },
    { index: 1, field: "x" },
  ]);
});

test("the section that is one too many is named", async () => {
  const seats = Array.from({ length: maxSections + 1 }, (_, at) => generate({ name: `${at}` }));

  const faults = await paced(findSeatFaults(emptyLayout, seats.flat()));

  expect(faults).toMatchObject([{ index: maxSections, field: "section" }]);
});
