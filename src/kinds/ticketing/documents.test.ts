import { expect, test } from "vitest";
import { normaliseDocument } from "./rules/document-number.ts";

test.each([
  "11010119900307123x",
  " 110101 19900307 123X\t",
  "110101-19900307-123×",
  "１１０１０１１９９００３０７１２３Ｘ",
  "110101\u200b19900307123(X)",
])("%j has the one spelling", (typed) => {
  expect(normaliseDocument(typed)).toBe("11010119900307123X");
});

test.each(["", "123", "----", "1".repeat(33), "Е1234567", "护照1234"])(
  "%j is no document's number",
  (typed) => expect(normaliseDocument(typed)).toBeUndefined(),
);
