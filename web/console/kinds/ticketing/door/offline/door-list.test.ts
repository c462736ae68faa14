import { expect, test } from "vitest";
import { hashCode } from "../../../../../../src/kinds/ticketing/door-list.ts";
import { hashOf, indexList, judge, withScans } from "./door-list.ts";

const anEntry = (state, scannedAt = 0) => ({ state, scannedAt, item: "stalls" });
const [plain, reEntry] = [false, true].map((allows) => ({ cancelledAt: null, reEntry: allows }));
const [entrance, exit] = [{ direction: "in" }, { direction: "out" }];
const boxesOnly = { direction: "in", items: ["boxes"] };

test("a code has the server's hash however it is typed, and another in another performance", () => {
  const hash = hashCode("night", "01AB23CD45EF67GH");

  expect(hashOf("night", "oiab 23cd-45ef ６７gh")).toBe(hash);
  expect(hashOf("matinee", "01AB23CD45EF67GH")).not.toBe(hash);
  expect(hashOf("night", "nonsense")).toBeUndefined();
});

test("an entry is found by its hash, with its label", () => {
  const find = indexList({
    ...{ hash: ["one", "two"], ref: [7, 8], state: "vi", scannedAt: [0, 50] },
    ...{ row: ["", "B"], number: ["", "4"], label: [1, 0] },
    labels: [{ item: "stalls" }, { item: "floor" }],
  });

  expect(find("two")).toEqual({ ...anEntry("i", 50), hash: "two", ref: 8, row: "B", number: "4" });
  expect(find("one").item).toBe("floor");
  expect(find("three")).toBeUndefined();
});

test.each([
  ["v", plain, entrance, "admitted"],
  ["i", plain, entrance, "used"],
  ["o", plain, entrance, "used"],
  ["i", reEntry, entrance, "used"],
  ["o", reEntry, entrance, "admitted"],
  ["i", reEntry, exit, "left"],
  ["v", reEntry, exit, "not_inside"],
  ["o", reEntry, exit, "not_inside"],
  ["r", plain, entrance, "refunded"],
  ["x", reEntry, exit, "replaced"],
  ["v", plain, boxesOnly, "other_gate"],
  ["i", plain, boxesOnly, "used"],
  ["i", reEntry, { ...boxesOnly, ...exit }, "left"],
  ["v", plain, { ...boxesOnly, items: ["boxes", "stalls"] }, "admitted"],
  ["v", { ...plain, cancelledAt: "2030-01-01T00:00:00Z" }, entrance, "cancelled"],
])("the state %s, under %j at the gate %j, is %s", (state, performance, gate, verdict) => {
  expect(judge(anEntry(state), performance, gate)).toBe(verdict);
});

test("the device's latest scan counts until the list has a later one", () => {
  const scans = [
    { at: 20_500, direction: "out" },
    { at: 10_000, direction: "in" },
  ];

  expect(withScans(anEntry("v"), scans)).toEqual(anEntry("o", 20));
  expect(withScans(anEntry("i", 20), scans).state).toBe("o");
  expect(withScans(anEntry("i", 21), scans).state).toBe("i");
});

test.each(["r", "x"])("a scan does not make the void state %s valid", (state) => {
  expect(withScans(anEntry(state), [{ at: 1, direction: "out" }]).state).toBe(state);
});
