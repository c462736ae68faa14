import { describe, expect, test } from "vitest";
import { itemColumns, readItems, refusal } from "../../test/support/sheets.ts";
import { zip } from "../../test/support/workbooks.ts";
import { maxFileBytes } from "./sheet.ts";
import { template } from "./template.ts";

const header = "key,name,price,stock\n";
const mug = { key: "mug", name: "Mug", price: 128000, stock: 5 };

describe("CSV as people save it", () => {
  test.each([
    ["clean", `${header}mug,Mug,1280,5\n`, 2],
    ["semicolons", "key;name;price;stock\r\nmug;Mug;1.280,00;5\r\n", 2],
    ["tabs and CR", "key\tname\tnote\tprice\tstock\rmug\tMug\t\t1,280.00\t5", 2],
    ["a sep= line", "sep=;\r\nkey;name;price;stock\r\nmug;Mug;1280;5", 2],
    ["Chinese headers", "库　存,*价格（元）,名称 ,编号(必填)\n5,1280,Mug,mug", 2],
    ["a title", 'Spring, summer, and more\n"Price";\n\nKEY;Name;Price;Stock\nmug;Mug;1280;5', 5],
    ["a title like a picture's signature", `GIFTS\n${header}mug,Mug,1280,5`, 3],
    ["spaces", `${header}\u00a0mug\u200b , "Mug" ,\u30001280 , 5`, 2],
    ["empty rows and columns", ",key,,name,price,stock,\n,,,,,,\n\n,mug,,Mug,1280,5,\n,,\n", 4],
    ["trailing separators", `${header}mug,Mug,1280,5,,`, 2],
    ["a header in both languages", `${header}编号,名称,价格,库存\nmug,Mug,1280,5`, 3],
  ])("%s", async (_, file, line) => {
    expect(await readItems(file)).toMatchObject({ rows: [{ line, ...mug }], errors: [] });
  });

  test.each(["list price", "List_Price", "ＬＩＳＴ－ＰＲＩＣＥ"])("the header %s", async (text) => {
    const sheet = await readItems(`key,name,price,${text}\nmug,Mug,1,2`);
    expect(sheet.rows).toMatchObject([{ listPrice: 200, stock: undefined }]);
  });

  test("a cell of several lines is one row", async () => {
    const sheet = await readItems(`${header}a,"Two\r\nlines",1,1\nb,12" vinyl,1,1\nc,,x,1`);
    expect(sheet.rows).toMatchObject([{ name: "Two\nlines" }, { line: 3, name: '12" vinyl' }]);
    expect(sheet.errors).toMatchObject([
      { row: 4, field: "name" },
      { row: 4, field: "price" },
    ]);
  });

  test("unknown and unheaded columns are reported", async () => {
    const sheet = await readItems(",key,name,price,Colour\n0,mug,Mug,1,red");
    expect(sheet.ignoredHeaders).toEqual(["Colour", "(column A)"]);
  });

  test("a long file keeps every character and row number, and reports progress", async () => {
    const name = "😀茶😀😀";
    const rows = Array.from({ length: 3000 }, (_, index) => `k${index},${name},1,1\r\n\r\n`);
    const progress = [];
    const onProgress = (count) => progress.push(count);
    const sheet = await readItems(header + rows.join(""), { maxRows: 3000, onProgress });
    expect(sheet.rows.map((row) => [row.line, row.name])).toEqual(
      rows.map((_, index) => [2 + 2 * index, name]),
    );
    expect(progress).toEqual([1000, 2000, 3000]);
  });

  test.each(["en", "zh-CN"])("the %s template reads back", async (language) => {
    const text = template(itemColumns, language);
    expect(text).toMatch(language === "en" ? /^\ufeffkey,name/ : /^\ufeff编号,名称/);
    expect(await readItems(Buffer.from(text))).toEqual({
      rows: [{ line: 2, key: "mug", name: "马克杯, blue", price: 1250, stock: 5, listPrice: 2000 }],
      errors: [],
      ignoredHeaders: [],
      encoding: "utf-8",
    });
  });
});

describe("a price split by its comma", () => {
  test.each([
    ["past the header", `${header}mug,Mug,1,280.00,5`],
    ["under an empty header", "key,name,price,stock,,\nmug,Mug,1,280.00,5,"],
    ["into an empty last cell", `${header}mug,Mug,1,280.00,\ncup,Cup,1,`],
  ])("is refused when it spills %s", async (_, file) => {
    const message = expect.stringContaining('"1,280.00" split in two');
    expect((await readItems(file)).errors).toEqual([{ row: 2, field: "price", message }]);
  });

  test("is not suspected where other rows end in a separator too", async () => {
    const sheet = await readItems(`${header}mug,Mug,12,100,\ncup,Cup,12.50,1,`);
    expect(sheet.rows).toMatchObject([{ price: 1200, stock: 100 }, { price: 1250 }]);
  });
});

const compoundFile = Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.alloc(600)]);

test.each([
  ["is empty", Buffer.alloc(0)],
  ["no rows under the header in row 1", `${header},,,\n`],
  ["No header row", "mug,Mug,1,1"],
  ["no column for price (价格)", "key,name,cost\nmug,Mug,1"],
  ['two columns for price: "price" (C) and "价格" (D)', "key,name,price,价格\nmug,Mug,1,2"],
  ['"价格（分）" names another unit', "key,name,价格（分）\nmug,Mug,100"],
  ['"Price (USD)" names another unit', "key,name,Price (USD)\nmug,Mug,100"],
  ["Row 1 looks like data", `cup,Cup,1,1\n${header}mug,Mug,1,1`],
  ["Row 3 has a quote", `${header}a,A,1,1\nb,"B,1,1\nc,C,1,1\n`],
  ["Row 2 has a quote", `${header}b,"B,1,1\nc,12"LP,1,1\n`],
  ["Row 2 is too long", header + ",".repeat(300_000)],
  ["such as .xls", compoundFile],
  ["encrypted", Buffer.concat([compoundFile, Buffer.from("EncryptedPackage", "utf16le")])],
  ["a .pdf file", Buffer.from("%PDF-1.7\n1 0 obj\n<<>>\nendobj\n")],
  ["a picture", Buffer.from("ffd8ffe000104a46494600010100000100010000", "hex")],
  ["not an xlsx workbook", zip({ "items.csv": header })],
])("the file is refused: %s", async (words, file) => {
  expect(await readItems(file)).toEqual(refusal(words));
});

describe("limits", () => {
  test("of bytes", async () => {
    expect(await readItems(Buffer.alloc(maxFileBytes + 1))).toEqual(refusal("20 MB", "too_large"));
  });

  test("of rows, not counting titles and empty ones", async () => {
    const file = `Title\n${header}${"a,A,1,1\n\n".repeat(3)}`;
    expect((await readItems(file, { maxRows: 3 })).rows).toHaveLength(3);
    expect(await readItems(file, { maxRows: 2 })).toEqual(refusal("than 2 rows", "too_large"));
  });

  test("of rows, before the rest is read", async () => {
    const file = `${header}${"a,A,1,1\n".repeat(5000)}"never closed`;
    expect(await readItems(file)).toEqual(refusal("than 1,000 rows", "too_large"));
  });
});
