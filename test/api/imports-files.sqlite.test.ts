import iconv from "iconv-lite";
import { afterAll, expect, test } from "vitest";
import { announceBody } from "../support/announced-body.ts";
import { secrets, verdict } from "../support/api.ts";
import { seated, stadiumFile, ticketingSteps } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";
import { workbook, zip } from "../support/workbooks.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { draftPerformance, purchase, manage, upload } = ticketingSteps(api);
const faultsOf = ({ body }) => body.errors.map(({ row, field }) => `${row} ${field}`);
const templateOf = async (id, what, language) =>
  (await manage(id, "GET", `/import/${what}/template?language=${language}`)).body;

const cells = [
  ["演唱会座位表"],
  ["座位号", "排", "区域", "票档"],
  [1, 3, " 东看台 ", "Tier a"],
  [],
  [2, 3, "东看台", "a"],
];
const joined = (separator) => cells.map((row) => row.join(separator)).join("\r\n");

test.each([
  ["UTF-8 with a BOM", () => `\ufeff${joined(",")}`, "text/csv"],
  ["GBK with semicolons", () => iconv.encode(joined(";"), "gbk"), "application/vnd.ms-excel"],
  ["UTF-16 with tabs", () => iconv.encode(joined("\t"), "utf16"), "text/plain"],
  ["a workbook", () => workbook([{ rows: cells }]), "application/x-www-form-urlencoded"],
])("a seat file in %s gives the same hall as a clean one", async (_, file, type) => {
  const [clean, id] = [await draftPerformance(), await draftPerformance()];
  await upload(clean, "seats", "item,section,row,number\na,东看台,3,1\na,东看台,3,2\n");

  expect((await upload(id, "seats", file(), { "content-type": type })).body.imported).toBe(2);

  expect((await manage(id, "GET", "/seats")).body).toEqual(
    (await manage(clean, "GET", "/seats")).body,
  );
});

test.each(["", "?dryRun=true"])("seats%s names each bad row, and adds none", async (query) => {
  const id = await draftPerformance();
  const file = `item,section,row,number,id,x,y
    a,Box,1,1,,,
    a,Box,1,1,other,,
    a,Stalls,A,1,new,,
    a,Box,1,2,A1,,
    floor,Box,1,3,,,
    none,Box,1,4,,,
    a,Box,1,five,,,
    a,,1,6,,,
    a,Box,1,7,,12,`;

  const answer = await upload(id, `seats${query}`, file);

  expect(verdict(answer)).toBe("422 invalid_file");
  expect(faultsOf(answer)).toEqual([
    "3 number",
    "4 number",
    "5 id",
    "6 item",
    "7 item",
    "8 number",
    "9 section",
    "10 y",
  ]);
  expect(await api.stock(id)).toMatchObject({ total: 6 });
});

test("a tier's name is refused where two tiers have it", async () => {
  const items = ["a", "b"].map((key) => ({ ...seated([], key), name: "Same" }));

  const answer = await upload(
    await draftPerformance({ items }),
    "seats",
    "tier,section,row,seat\nSame,S,1,1",
  );

  expect(faultsOf(answer)).toEqual(["2 item"]);
});

test("an item file names each bad row, and adds none", async () => {
  const id = await api.draft();
  const file = `key,name,price,stock
    b,Good,1,1
    a,Exists,1,1
    b,Twice,1,1
    c,Fractions of a cent,1.005,1
    d,Negative,1,-1
    ..,Dots,1,1
    ,${"n".repeat(65)},1,1`;

  expect(faultsOf(await upload(id, "items", file))).toEqual([
    "3 key",
    "4 key",
    "5 price",
    "6 stock",
    "7 key",
    "8 key",
  ]);
  expect((await manage(id, "GET", "")).body.items).toHaveLength(1);
});

test("prices are in the campaign's major unit", async () => {
  const id = await api.draft({ currency: "JPY" });

  const { body } = await upload(id, "items?dryRun=true", "name,price,stock\nCap,1280,1");

  expect(body.rows).toMatchObject([{ price: 1280 }]);
});

test.each(["en", "zh-CN"])("each template in %s is read back whole", async (language) => {
  const [id, sale] = [await draftPerformance({ items: [seated([], "vip")] }), await api.sale()];
  const { no } = await purchase(sale, "ann");

  for (const [campaign, what] of [
    [id, "items"],
    [id, "seats"],
    [sale, "items"],
    [sale, "tracking"],
  ]) {
    const template = await templateOf(campaign, what, language);
    expect(template).toMatch(language === "en" ? /^\ufeff[a-z]/ : /^\ufeff\p{Script=Han}/u);
    const { body } = await upload(campaign, what, template.replace(/2027\w+/, no));
    expect(body).toEqual({ imported: 1, dryRun: false, ignoredHeaders: [] });
  }
});

test("a dry run counts every row, shows the first hundred, and is not logged", async () => {
  const id = await draftPerformance();

  const { body } = await upload(id, "seats?dryRun=true", stadiumFile(250));

  expect(body.imported).toBe(250);
  expect(body.rows).toHaveLength(100);
  expect(body.rows[41]).toEqual({ line: 43, item: "a", section: "Block 1", row: "2", number: 2 });
  expect(await api.stock(id)).toMatchObject({ total: 6 });
  expect((await api.admin("GET", `/log?target=${id}`)).body.data).toMatchObject([
    { action: "createCampaign" },
  ]);
});

test("progress goes through its stages, and ends in the result or the problem", async () => {
  const id = await draftPerformance();

  async function follow() {
    const response = await fetch(`${api.urls[0]}/v1/admin/campaigns/${id}/import/seats`, {
      method: "POST",
      headers: { authorization: `Bearer ${secrets.adminKey}`, accept: "application/x-ndjson" },
      body: stadiumFile(6000),
    });
    return (await response.text())
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  }

  const [first, again] = [await follow(), await follow()];

  expect(first.pop()).toMatchObject({ result: { imported: 6000 } });
  expect([...new Set(first.map(({ progress }) => progress.stage))]).toEqual([
    "reading",
    "checking",
    "saving",
  ]);
  const { problem } = again.pop();
  expect(problem).toMatchObject({
    code: "invalid_file",
    detail: expect.stringContaining("5997 more"),
  });
  expect(problem.errors).toHaveLength(1000);
});

test("what cannot be imported at all is refused with its cause", async () => {
  const id = await api.draft();
  const told = async (...request) => verdict(await upload(id, ...request));

  for (const file of [undefined, "", "name,price,stock\n", "name,stock\nCap,1\n", "%PDF-1.7\n"]) {
    expect(await told("items", file)).toBe("422 invalid_file");
  }
  expect(await told("seats", stadiumFile(1))).toBe("409 wrong_state");
  expect(await told("items?dryrun=true", "name,price,stock\nCap,1,1")).toBe("400 invalid_request");
  expect(verdict(await upload("absent", "items", "name"))).toBe("404 not_found");
});

test("too many rows, and too much once unzipped, are refused with the limit", async () => {
  const id = await api.draft();
  const bomb = zip({ "xl/workbook.xml": Buffer.alloc(101 * 1024 * 1024, " ") });

  const long = await upload(id, "tracking", `no,tracking\n${"A,B\n".repeat(10_001)}`);
  const swollen = await upload(id, "items", bomb);

  expect(long.body).toMatchObject({ code: "too_large", detail: expect.stringMatching(/10,?000/) });
  expect(swollen.body).toMatchObject({
    code: "too_large",
    detail: expect.stringMatching(/100 Mi?B/),
  });
});

test("a file over 20 MiB is refused before it is sent", async () => {
  const path = `/campaigns/${await api.draft()}/import/items`;

  expect(await announceBody(api, "POST", path, 20 * 1024 * 1024 + 1)).toMatch(/^HTTP\/1.1 413/);
});
