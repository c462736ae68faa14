import { expect, test } from "vitest";
import { changesBetween } from "./changes.ts";

test("only what differs is a change, a cleared field included", () => {
  const before = { name: "a", stock: 5, limit: 1, pictures: ["x"] };
  const after = { name: "b", stock: 5, limit: null, pictures: ["x"] };

  expect(changesBetween(before, after)).toEqual({ name: "b", limit: null });
});

test("a new order of pictures is a change", () => {
  const after = { pictures: ["y", "x"] };

  expect(changesBetween({ pictures: ["x", "y"] }, after)).toEqual(after);
});
