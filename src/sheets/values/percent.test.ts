import { expect, test } from "vitest";
import { readPercent } from "./percent.ts";

const column = { type: "percent", headers: ["税率"], max: 100, example: "" };
const context = { currency: "CNY", separator: undefined, decimalMarks: new Set() };

test.each([
  [0.07, "0%", 7],
  [1, "0%", 100],
  [0.08875, "0.000%", 8.875],
  [13, "General", 13],
  [0.5, '0.0"%"', 0.5],
  [0.13, "General", { fault: expect.stringContaining("0.13% or 13%") }],
  [0.0712345, "0%", { fault: expect.stringContaining("4 decimal places") }],
])("a workbook's %d in the format %s", (number, format, read) => {
  expect(readPercent({ number, format }, column, context)).toEqual(read);
});
