import { describe, expect, test } from "vitest";
import { readItems, refusal } from "../../../test/support/sheets.ts";
import { styles, workbook } from "../../../test/support/workbooks.ts";
import { maxUnzippedBytes } from "../sheet.ts";

const header = ["key", "name", "price"];
const items = (key) => [header, [key, "Mug", 1]];

async function readCell(type, cell, extras) {
  const columns = { value: { type, headers: ["值"], isRequired: true, max: 1e14 } };
  const file = workbook([{ rows: [["value"], [cell]] }], extras);
  const { rows, errors } = await readItems(file, {}, columns);
  return rows[0]?.value ?? errors[0].message;
}

const saying = (words) => expect.stringContaining(words);

test("a workbook with a title, gaps and a note reads like a clean one", async () => {
  const rows = [
    ["价目表"],
    [],
    [undefined, "价格", "名称", "编号"],
    [],
    [" ", 19.99, " R&B ", 7, "new"],
  ];
  expect(await readItems(workbook([{ rows }]))).toEqual({
    rows: [{ line: 5, key: "7", name: "R&B", price: 1999 }],
    errors: [],
    ignoredHeaders: ["(column E)"],
  });
});

test.each([
  ["money", 0.1 + 0.2, 30],
  ["money", "¥1,280.00", 128000],
  ["money", { number: 12, style: styles.yuan }, 1200],
  ["money", { number: 12, style: styles.euros }, saying("formatted as another currency")],
  ["money", 1.285, saying("2 decimal places")],
  ["money", { xml: "<c><f>2*3</f><v>6</v></c>" }, 600],
  ["money", { xml: "<c><f>2*3</f><v/></c>" }, saying("no saved result")],
  ["money", { xml: '<c t="e"><v>#REF!</v></c>' }, saying('"#REF!"')],
  ["money", { xml: '<c t="inlineStr"><v>25</v><is><t>25</t></is></c>' }, 2500],
  [
    "text",
    { xml: '<c t="inlineStr"><v>old</v><is><r><t>n</t></r><r><t>ew</t></r></is></c>' },
    "new",
  ],
  ["money", { xml: '<c t="n"><v>25</v><is><t>25.00 €</t></is></c>' }, 2500],
  ["identifier", 123456789012345, "123456789012345"],
  ["identifier", 1234567890123450, saying("too long for Excel")],
  ["text", { number: 7, style: styles.padded }, "007"],
  ["text", { number: 46392, style: styles.chineseDate }, saying('"2027-01-05", which Excel')],
  ["text", { xml: '<x:c t="inlineStr"><x:is><x:t>&#128512;</x:t></x:is></x:c>' }, "😀"],
  ["text", "a_x0000_", saying("NUL")],
  ["time", { number: 46392.395833333, style: styles.date }, Date.parse("2027-01-05T01:30Z")],
  ["time", { number: 0.5, style: styles.date }, saying("not a date")],
  ["time", 46392, saying("not a date")],
])("%s %j", async (type, cell, value) => expect(await readCell(type, cell)).toEqual(value));

test("dates may count from 1904", async () => {
  const cell = { number: 44930, style: styles.date };
  const time = await readCell("time", cell, { properties: 'date1904="1"' });
  expect(time).toBe(Date.parse("2027-01-04T16:00Z"));
});

test("rich text is joined, without its phonetic guide", async () => {
  const strings = ["<r><t>東 </t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh>"];
  expect(await readCell("text", { xml: '<c t="s"><v>0</v></c>' }, { strings })).toBe("東 京");
});

test("a merged cell belongs to each of its rows", async () => {
  const rows = [header, ["a", "Mug", 1], ["b", undefined, 2], ["c", undefined, 3]];
  const after = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>';
  expect(await readItems(workbook([{ rows, after }]))).toMatchObject({
    rows: [{ name: "Mug" }, { name: "Mug" }],
    errors: [{ row: 4, field: "name" }],
  });
});

describe("of several sheets", () => {
  const notes = { name: "Notes", rows: [["Name"], ["Fill in the next sheet"]] };
  const spring = { name: "Spring", rows: items("spring") };
  const autumn = { name: "秋季", rows: items("autumn") };

  test("the visible one with the header is read", async () => {
    const sheet = await readItems(workbook([notes, { ...autumn, state: "hidden" }, spring]));
    expect(sheet.rows).toMatchObject([{ key: "spring" }]);
  });

  test("two with the header are named, and `sheet` chooses", async () => {
    const file = workbook([notes, spring, autumn]);
    expect(await readItems(file)).toEqual(refusal('columns: "Spring", "秋季"'));
    expect((await readItems(file, { sheet: "秋季" })).rows).toMatchObject([{ key: "autumn" }]);
    expect(await readItems(file, { sheet: "Winter" })).toEqual(refusal('no sheet "Winter"'));
  });

  test("the nearest says what it lacks", async () => {
    const file = workbook([notes, { name: "Items", rows: [["key", "name"]] }]);
    expect(await readItems(file)).toEqual(refusal("no column for price"));
  });
});

test("a cut or malformed workbook is called damaged", async () => {
  const cut = workbook([{ rows: items("a") }]).subarray(0, 400);
  expect(await readItems(cut)).toEqual(refusal("damaged"));
  expect(await readItems(workbook([{ rows: [header, "<row>"] }]))).toEqual(refusal("damaged"));
});

describe("limits", () => {
  test("a cell in the far corner is one more row", async () => {
    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    const sheet = await readItems(workbook([{ rows: [...items("a"), corner] }]));
    expect(sheet).toMatchObject({ rows: [{ key: "a" }], ignoredHeaders: ["(column XFD)"] });
    expect(sheet.errors[0].row).toBe(1048576);
  });

  test("too many rows", async () => {
    const file = workbook([{ rows: [header, ...Array(100).fill(["a", "A", 1])] }]);
    expect(await readItems(file, { maxRows: 10 })).toEqual(refusal("10 rows", "too_large"));
  });

  test("the unzipped size, whatever the zip's directory says", async () => {
    const file = workbook([{ rows: items("a"), after: " ".repeat(maxUnzippedBytes) }]);
    const sizeOfFirstEntry = file.indexOf("PK\x01\x02") + 24;
    expect(file.readUInt32LE(sizeOfFirstEntry)).toBeGreaterThan(maxUnzippedBytes);
    file.writeUInt32LE(500, sizeOfFirstEntry);
    expect(await readItems(file)).toEqual(refusal("100 MB", "too_large"));
  });

  test("a shared string counts each time it is used", async () => {
    const rows = [header, ...Array(200).fill([{ xml: '<c t="s"><v>0</v></c>' }])];
    const file = workbook([{ rows }], { strings: [`<t>${"x".repeat(2 ** 20)}</t>`] });
    expect(await readItems(file)).toEqual(refusal("100 MB", "too_large"));
  });
});
