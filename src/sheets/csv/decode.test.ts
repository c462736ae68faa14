import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { readItems, refusal } from "../../../test/support/sheets.ts";
import { legacyEncodingOf } from "./legacy-encoding.ts";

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
  ["gbk", "内场门票", 10_000],
  ["utf-8", "Café", 0],
  ["utf-8", "Müller", 0],
  ["utf-8", "¥100 voucher", 0],
  ["utf-8", "Партер", 0],
  ["utf-8", "茶", 10_000],
])("%s whose only sign is %s, after %i rows of ASCII", async (encoding, name, asciiRows) => {
  expect(await lastName(iconv.encode(english(name, asciiRows), encoding))).toBe(name);
});

test.each([
  ["big5", "Asia/Taipei", "TWD", "臺灣烏龍茶禮盒"],
  ["windows-1252", "Europe/Berlin", "EUR", "Größe M"],
  ["windows-1250", "Europe/Warsaw", "PLN", "Łódź"],
  ["cp932", "Asia/Tokyo", "JPY", "コンサート"],
  ["utf-8", "Europe/Paris", "EUR", "é"],
])("%s is read in %s, and named", async (encoding, timeZone, currency, name) => {
  const sheet = await readItems(iconv.encode(english(name), encoding), { timeZone, currency });
  expect(sheet).toMatchObject({ encoding, rows: [{ name }] });
});

test.each([
  ["Asia/Hong_Kong", "USD", "big5"],
  ["asia/shanghai", "USD", "gb18030"],
  ["Asia/Chongqing", "USD", "gb18030"],
  ["Europe/Kyiv", "EUR", "windows-1251"],
  ["Europe/Bratislava", "EUR", "windows-1250"],
  ["Asia/Ho_Chi_Minh", "USD", "windows-1258"],
  ["America/New_York", "CNY", "windows-1252"],
  ["UTC", "CNY", "gb18030"],
  ["UTC", "EUR", "windows-1252"],
])("the usual encoding in %s with %s is %s", (timeZone, currency, encoding) => {
  expect(legacyEncodingOf(timeZone, currency)).toBe(encoding);
});

test("`encoding` overrides the detector, as for GBK that is also valid UTF-8", async () => {
  const sheet = await readItems(iconv.encode(english("女"), "gbk"), { encoding: "gbk" });
  expect(sheet).toMatchObject({ encoding: "gbk", rows: [{ name: "女" }] });
});

test("UTF-16 that is nearly all Chinese", async () => {
  const text = `编号,名称,价格,备注\na,茶,1,${"很长的商品描述".repeat(200)}`;
  expect(await lastName(iconv.encode(text, "utf-16le", { addBOM: true }))).toBe("茶");
});

test("GBK whose only sign is the header", async () => {
  const text = `编号,名称,价格\n${"a,North Stand,1\n".repeat(5000)}`;
  expect(await lastName(iconv.encode(text, "gbk"))).toBe("North Stand");
});

test("a cell that the region's encoding cannot hold is a bad row until its own is named", async () => {
  const bytes = iconv.encode(english("Café Müller"), "windows-1252");
  expect((await readItems(bytes)).errors).toEqual([
    { row: 2, field: "name", message: expect.stringContaining("`encoding`") },
  ]);
  expect(await lastName(bytes, { encoding: "windows-1252" })).toBe("Café Müller");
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
