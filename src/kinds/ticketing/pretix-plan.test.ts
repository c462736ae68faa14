import { expect, test } from "vitest";
import { isJsonObject, readPretixPlan } from "./pretix-plan.ts";

const seat = (seat_number, x = 0, category = "Stalls") => ({
  seat_guid: `guid-${seat_number}`,
  seat_number,
  category,
  position: { x, y: 1 },
});
const planOf = (rows, zone = {}) =>
  JSON.stringify({
    name: "Hall",
    categories: [{ name: "Stalls" }],
    size: { width: 900, height: 900 },
    zones: [{ name: "Floor", position: { x: 100, y: 200 }, rows, ...zone }],
  });
const read = (file, options = {}) => readPretixPlan(Buffer.from(file), options);

test("positions add up from zone to seat, and a row ranks from its middle", () => {
  const seats = [seat("1"), seat("2", 25), seat("2a", 50, "Wheelchair")];
  const file = `\ufeff${planOf([{ row_number: "A", position: { x: 10, y: 20 }, seats }], { areas: [{}] })}`;

  const { rows, ignoredHeaders } = read(file);

  expect(rows).toMatchObject([
    {
      line: 2,
      id: "guid-2",
      item: "Stalls",
      section: "Floor",
      row: "A",
      number: 2,
      x: 135,
      y: 221,
    },
    { line: 1, number: 1, kind: undefined },
    { line: 3, number: "2a", kind: "wheelchair" },
  ]);
  expect(ignoredHeaders).toEqual(["areas"]);
});

test("a zone needs no name, a row no position, and a seat's number can be any text", () => {
  const { rows } = read(planOf([{ row_number: "0", seats: [seat("0-1")] }], { name: undefined }));

  expect(rows).toMatchObject([{ section: "1", number: "0-1", x: 100, y: 201 }]);
});

test("rows are named by their labels only where their numbers repeat", () => {
  const row = (row_number, row_label) => ({ row_number, row_label, seats: [seat("1")] });
  const namesOf = (...rows) => read(planOf(rows)).rows.map(({ row }) => row);

  expect(namesOf(row("1", "Row %s"), row("2", null))).toEqual(["1", "2"]);
  expect(namesOf(row("1", "Left %s"), row("1", "Right %s"))).toEqual(["Left 1", "Right 1"]);
});

test.each([
  ["cut short", planOf([]).slice(0, -5), "not valid JSON"],
  ["in UTF-16", Buffer.from(`\ufeff${planOf([])}`, "utf16le"), "UTF-8"],
  ["of something else", '{"seats": []}', "zones"],
  ["with no seats", planOf([]), "no seats"],
  [
    "with a blank seat",
    planOf([{ row_number: "A", seats: [seat(" ")] }]),
    "/rows/0/seats/0/seat_n",
  ],
])("JSON %s is refused with the cause", (_, file, cause) => {
  expect(isJsonObject(Buffer.from(file))).toBe(true);
  expect(read(file)).toMatchObject({
    code: "invalid_file",
    detail: expect.stringContaining(cause),
  });
});

test("a sheet is refused by name, and a CSV title in braces is not JSON", () => {
  expect(read(planOf([]), { sheet: "One" }).errors).toMatchObject([{ field: "sheet" }]);
  expect(isJsonObject(Buffer.from("{Draft} seats\nitem,section,row,number"))).toBe(false);
});
