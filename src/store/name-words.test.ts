import { expect, test } from "vitest";
import { searchableName } from "./name-words.ts";

test.each([
  ["José  Álvarez-Núñez", "Jose\u0301 ALVAREZ nunez"],
  ["Łukasz Đặng", "lukasz dang"],
  ["İpek Işık", "IPEK ISIK"],
  ["Ёлкина", "ЕЛКИНА"],
  ["مُحَمَّد أحمد", "محمد احمد"],
  ["שָׁלוֹם", "שלום"],
  ["ﾔﾏﾀﾞ", "やまだ"],
  ["Ｄ’Ａｒｃｙ", "dar\u200bcy\ufe0f"],
])("%s and %s are searched alike", (name, typed) => {
  expect(searchableName(name)).toBe(searchableName(typed));
  expect(searchableName(name)).toMatch(/^[a-z ]{3,}$/);
});

test("Chinese and Korean names keep their characters", () => {
  expect(searchableName("张　三·김민수")).toBe("张 三 김민수");
});

test("a name that grows when it is spelt out still fits its column", () => {
  expect(searchableName("Щü ".repeat(33))).toHaveLength(100);
});
