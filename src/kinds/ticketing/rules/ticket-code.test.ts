import { randomInt } from "node:crypto";
import { expect, test } from "vitest";
import { foldName, newTicketCode, readTicketCode } from "./ticket-code.ts";

test("codes differ, use 32 characters in each of 16 places, and read back as themselves", () => {
  const codes = Array.from({ length: 2000 }, () => newTicketCode(randomInt));

  expect(new Set(codes).size).toBe(2000);
  expect(codes.map(readTicketCode)).toEqual(codes);
  for (let place = 0; place < 16; place++) {
    expect(new Set(codes.map((code) => code[place])).size).toBe(32);
  }
});

test.each(["01ab 23cd 45ef 67gh", "OIAB-23CD-45EF-67GH", "０ｌＡＢ２３ＣＤ—45EF　67GH\n"])(
  "%j is read as the code that was meant",
  (typed) => expect(readTicketCode(typed)).toBe("01AB23CD45EF67GH"),
);

test.each(["", "01AB23CD45EF67G", "01AB23CD45EF67GHJ", "01AB23CD45EF67G%"])(
  "%j is no code",
  (typed) => expect(readTicketCode(typed)).toBeUndefined(),
);

test.each([
  ["José  Álvarez", "josealvarez"],
  ["张　三", "张三"],
  ["김 민수", "김민수"],
  ["ＡＮＮ", "ann"],
])("%s is searched as %s", (name, folded) => expect(foldName(name)).toBe(folded));
