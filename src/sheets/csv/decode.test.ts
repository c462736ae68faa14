import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readItems, refusal } from "../../../test/support/sheets.ts";

const chinese = "编号,名称,价格\r\na,内场门票,1\r\n";
const english = (name, asciiRows = 0) =>
  `key,name,price\n${"a,A plain name for a plain item,1\n".repeat(asciiRows)}a,${name},1\n`;

async function lastName(bytes, options) {
  const sheet = await readItems(bytes, { maxRows: 20_000, ...options });
  return sheet.rows?.at(-1).name ?? sheet;
}

test.each([
  ["utf-8", false],
  ["utf-8", true],
  ["gbk", false],
  ["utf-16le", true],
  ["utf-16be", true],
  ["utf-16le", false],
])("%s is detected (BOM: %s)", async (encoding, addBOM) => {
  expect(await lastName(iconv.encode(chinese, encoding, { addBOM }))).toBe("内场门票");
});

test.each([
  ["gbk", "茶", 0],
  ["gbk", "内场门票", 100],
  ["utf-8", "Café", 0],
  ["utf-8", "Müller", 0],
  ["utf-8", "¥100 voucher", 0],
  ["utf-8", "Партер", 0],
  ["utf-8", "茶", 10_000],
])("%s whose only sign is %s, after %i rows of ASCII", async (encoding, name, asciiRows) => {
  expect(await lastName(iconv.encode(english(name, asciiRows), encoding))).toBe(name);
});

test.each([
  ["gbk", "女"],
  ["gbk", "2楼"],
  ["gbk", "Shirt女"],
  ["gbk", "小 / 一"],
  ["utf-8", "é"],
])(
  "%s whose only sign is %s fits both, and is refused until it is named",
  async (encoding, name) => {
    const bytes = iconv.encode(english(name, 2), encoding);
    expect(await readItems(bytes)).toEqual(refusal("can be read in two ways: line 4"));
    expect(await lastName(bytes, { encoding })).toBe(name);
  },
);

test("a BOM settles what would fit both", async () => {
  expect(await lastName(iconv.encode(english("é"), "utf-8", { addBOM: true }))).toBe("é");
});

test("GBK whose only sign is the header", async () => {
  const text = `编号,名称,价格\n${"a,North Stand,1\n".repeat(5000)}`;
  expect(await lastName(iconv.encode(text, "gbk"))).toBe("North Stand");
});

test.each([
  ["gbk", "内场门票", 10_000],
  ["windows-1252", "Café Müller", 0],
  ["shift_jis", "コンサート", 1],
])("%s that is not detected is a bad row until it is named", async (encoding, name, asciiRows) => {
  const bytes = iconv.encode(english(name, asciiRows), encoding);
  expect((await readItems(bytes, { maxRows: 20_000 })).errors).toEqual([
    { row: asciiRows + 2, field: "name", message: expect.stringContaining("`encoding`") },
  ]);
  expect(await lastName(bytes, { encoding })).toBe(name);
});

test.each([chinese, "key,name,price,库存\na,A,1,5"])(
  "a garbled header is refused",
  async (text) => {
    const sheet = await readItems(iconv.encode(text, "gbk"), { encoding: "utf-8" });
    expect(sheet).toEqual(refusal("Row 1 could not be decoded"));
  },
);

test("an unknown encoding is named", async () => {
  expect(await readItems(chinese, { encoding: "ansi" })).toEqual(refusal('"ansi" is not known'));
});
