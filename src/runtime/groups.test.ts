import { expect, test } from "vitest";
import { grouped } from "./groups.ts";

test("calls of one turn are grouped by key, up to the size, and each gets its own output", async () => {
  const groups = [];
  const double = grouped(2, async (inputs, key) => {
    groups.push([key, ...inputs]);
    return inputs.map((input) => input * 2);
  });

  const outputs = [double(1, "a"), double(2, "b"), double(3, "a"), double(4, "a")];
  expect(groups, "a full group leaves at once").toEqual([["a", 1, 3]]);

  expect(await Promise.all(outputs)).toEqual([2, 4, 6, 8]);
  expect(groups.slice(1)).toEqual([
    ["b", 2],
    ["a", 4],
  ]);
});

test("a failure reaches each call of its group, and no other", async () => {
  const read = grouped(9, async (inputs, key) =>
    key === "bad" ? Promise.reject(new Error(key)) : inputs,
  );

  const settled = await Promise.allSettled([read(1, "bad"), read(2, "good"), read(3, "bad")]);

  expect(settled.map(({ status }) => status)).toEqual(["rejected", "fulfilled", "rejected"]);
});
