import { expect, test } from "vitest";
import { inPlace } from "./rows.ts";

const tasks = (keys: string) => [...keys].map((key) => ({ key }));

test.each([
  ["a task that has left keeps its place", "abc", "ac", "a(b)c"],
  ["newer tasks wait", "bd", "abcd", "bd"],
  ["another page is added at once", "ab", "abcd", "abcd"],
  ["a task pushed off the page is not taken for gone", "bcd", "abc…", "bcd"],
  ["the last task is gone if an older one follows it", "bcd", "bce…", "bc(d)e"],
  ["the last task is gone if there is no further page", "bcd", "abc", "bc(d)"],
  ["an empty list is filled at once", "", "ab", "ab"],
])("%s", (_name, shown, open, expected) => {
  const rows = inPlace(inPlace([], tasks(shown)), tasks(open.replace("…", "")), open.endsWith("…"));

  expect(rows.map(({ task, isGone }) => (isGone ? `(${task.key})` : task.key)).join("")).toBe(
    expected,
  );
});
