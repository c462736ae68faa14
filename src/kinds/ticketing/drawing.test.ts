import { expect, test } from "vitest";
import { paced } from "../../runtime/paced.ts";
import { draw } from "./drawing.ts";
import { generateSeats } from "./generate-seats.ts";
import { emptyLayout } from "./rules/layout.ts";
import { rearrange } from "./seating.ts";

const drawn = (seats, plan = emptyLayout.plan) => paced(draw({ ...emptyLayout, seats, plan }));
const block = { name: "S", item: "a", rows: 1, seatsPerRow: 4 };

/** From the left, with a bar for each empty seat width. */
async function picture(seats) {
  const { xs } = await drawn(seats);
  const byPlace = new Map(seats.map(({ number }, at) => [xs[at] - Math.min(...xs), number]));
  const width = Math.max(...byPlace.keys()) + 1;
  return Array.from({ length: width }, (_, place) => byPlace.get(place) ?? "|").join(" ");
}

test.each([
  [{ aislesAfter: [1] }, "1 | 3 4 5"],
  [{ aislesAfter: [1], numberFrom: "right" }, "5 4 3 | 1"],
  [{ seatsPerRow: 2, aislesAfter: [1] }, "1 | 3"],
  [{ numbering: "odd", numberFrom: "right" }, "7 5 3 1"],
  [{ numbering: "even", aislesAfter: [2] }, "2 4 | 6 8"],
  [{ numbering: "odd_even", aislesAfter: [2] }, "3 1 | 2 4"],
  [{ numbering: "odd_even", numberFrom: "right", seatsPerRow: 5 }, "4 2 1 3 5"],
])("a row generated with %j is drawn %s", async (terms, row) => {
  expect(await picture(generateSeats({ ...block, ...terms }))).toBe(row);
});

test("even seats that join a row of odd ones stand beyond an aisle", async () => {
  const odd = generateSeats({ ...block, numbering: "odd", numberFrom: "right" });
  const even = generateSeats({ ...block, numbering: "even" }, odd);

  expect(await picture([...odd, ...even])).toBe("7 5 3 1 | 2 4 6 8");
});

test("a lettered seat joins a generated row in its place", async () => {
  const seats = [...generateSeats(block), { section: "S", row: "1", number: "2A" }];

  expect(await picture(seats)).toBe("1 2 2A 3 4");
});

test("sections that 0.2.0 placed at a quarter of their size do not come to overlap", async () => {
  const seats = ["Left", "Right"].flatMap((section) =>
    [-2, 2, -3, 3].map((x, at) => ({ section, row: "1", number: at + 1, x, y: 1 })),
  );
  const sections = [
    { name: "Left", x: -1.5, y: 2, angle: 0 },
    { name: "Right", x: 1.5, y: 2, angle: 0 },
  ];
  const plan = { stage: { x: 0, y: -4, width: 12, height: 3 }, sections };

  const { xs } = await drawn(seats, plan);

  expect([...xs]).toEqual([-8, -4, -9, -3, 4, 8, 3, 9]);
  const savedAgain = await rearrange({ ...emptyLayout, seats, plan }, []);
  expect((await drawn(seats, savedAgain)).xs).toEqual(xs);
});
