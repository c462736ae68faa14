import { parse } from "csv-parse/sync";
import { afterAll, expect, test } from "vitest";
import { secrets, verdict } from "../support/api.ts";
import { addKey } from "../support/operators.ts";
import { best, chosen, row, ticketingSteps, upTo } from "../support/performances.ts";
import { placeDirectly } from "../support/shoppers.ts";
import { inShanghai } from "../support/shorthand.ts";
import { patient } from "../support/sites.ts";
import { outage, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, nodes, stop } = await startStack(patient, tap.wrap);
afterAll(stop);

const { performance, hold, purchase, manage, invite, refund, scan } = ticketingSteps(api);
const recordsOf = (text) => parse(text, { bom: true, columns: true });
const sheet = async (id, name) => recordsOf((await manage(id, "GET", `/${name}.csv`)).body);

const big = await performance({ items: [{ key: "a", name: "A", price: 0, stock: 1300 }] });
await placeDirectly(
  nodes[0],
  big,
  upTo(1200).map((at) => `fan-${at}`),
);

const download = (name) =>
  fetch(`${api.urls[0]}/v1/admin/campaigns/${big}/${name}.csv`, {
    headers: { authorization: `Bearer ${secrets.adminKey}` },
  });

/** Matches the export's reads of its table, from the nth page on. */
function fromPage(first) {
  let page = 0;
  return ({ purpose, sql }) =>
    purpose === "snapshot" && /^select.* from .(orders|ledger)/.test(sql) && ++page >= first;
}

test("attendees are the tickets that stand, in a file that Excel reads as UTF-8", async () => {
  const id = await performance({
    seats: row("甲", upTo(4), "东看台"),
    rules: { namedTickets: true },
  });
  const holders = ['张"三', "Lee,\nAnn", "Gone"].map((name, at) => ({
    name,
    document: `01010119900307123${at}`,
  }));
  const order = await purchase(id, "ann", { ...chosen("甲1", "甲2", "甲3"), holders });
  await refund(order, chosen("甲3"));
  await hold(id, "bob", { ...chosen("甲4"), holders: [holders[2]] });
  const { usedAt } = (await scan(id, order.tickets[0].code)).body;

  const { body, headers } = await manage(id, "GET", "/attendees.csv");

  expect(body).toMatch(/^\ufeffcode,.*\r\n/);
  expect(headers["content-type"]).toBe("text/csv; charset=utf-8");
  expect(headers["content-disposition"]).toMatch(/^attachment/);
  const records = recordsOf(body);
  expect(records).toMatchObject([
    {
      name: '张"三',
      document: "**************1230",
      section: "东看台",
      row: "甲",
      number: "1",
      usedAt: inShanghai(usedAt),
    },
    { name: "Lee,\nAnn", orderNo: order.no, userId: "ann", usedAt: "" },
  ]);
  expect((await scan(id, records[1].code)).status).toBe(201);
  expect((await sheet(id, "attendees-with-documents"))[0].document).toBe("0101 0119 9003 0712 30");
});

test("whole documents need the owner's permission as well", async () => {
  const path = `/v1/admin/campaigns/${await performance()}/attendees-with-documents.csv`;
  const told = async (...scopes) =>
    verdict(await api.send("GET", path, { token: (await addKey(api, scopes)).key }));

  expect(await told("orders:read")).toBe("403 forbidden");
  expect(await told("access:manage")).toBe("403 forbidden");
  expect(await told("orders:read", "access:manage")).toBe("200");
});

test("cells that start like formulas stay text, and negative numbers stay numbers", async () => {
  const texts = ["=1+1", "+86 1", "-2", "@SUM(A1)", "\t=1"];
  const seats = texts.map((id, number) => ({ id, section: id, row: id, number }));
  const id = await performance({ seats });
  for (const text of texts)
    await invite(id, { name: text, userId: text, note: text, ...chosen(text) });
  const asText = texts.map((text) => `'${text}`);

  expect(await sheet(id, "attendees")).toMatchObject(
    asText.map((text) => ({ name: text, section: text, row: text, userId: text })),
  );
  expect(await sheet(id, "orders")).toMatchObject(
    asText.map((text) => ({ userId: text, note: text })),
  );
  expect((await sheet(id, "ledger")).slice(-5)).toMatchObject(
    asText.map((text) => ({ seats: text, availableChange: "-1", soldChange: "1" })),
  );
});

test("text that Excel would round or rewrite is guarded, and other text is left alone", async () => {
  const [altered, kept] = [
    ["202701011234567890", "02134", "12E5", "1-2"],
    ["13800138000", "7", "A01"],
  ];
  const texts = [...altered, ...kept];
  const id = await performance({
    seats: texts.map((id, number) => ({ id, section: "A", row: "1", number })),
  });
  for (const userId of texts) await invite(id, { name: "Guest", userId, ...chosen(userId) });

  expect((await sheet(id, "orders")).map(({ userId }) => userId)).toEqual([
    ...altered.map((text) => `'${text}`),
    ...kept,
  ]);
});

test("a performance with no tickets still has its header", async () => {
  expect((await manage(await performance(), "GET", "/attendees.csv")).body).toMatch(
    /^\ufeffcode,.*\r\n$/,
  );
});

test.each(["orders", "attendees", "ledger"])(
  "an export of %s that fails midway visibly fails",
  async (name) => {
    const isDoomed = fromPage(3);
    tap.intercept((statement, send) => {
      if (isDoomed(statement)) throw outage();
      return send();
    });

    const response = await download(name);

    expect(response.status).toBe(200);
    await expect(response.text()).rejects.toThrow("terminated");
  },
);

test("an export that fails before its first row is a problem, and no file", async () => {
  const isDoomed = fromPage(1);
  tap.intercept((statement, send) => {
    if (isDoomed(statement)) throw outage();
    return send();
  });

  const response = await download("orders");

  expect(response.status).toBe(503);
  expect(response.headers.get("content-type")).toContain("problem+json");
});

test("an export is streamed from one moment, while the sale goes on", async () => {
  const lastPage = tap.hold(fromPage(3));
  const response = await download("attendees");
  await lastPage.reached;

  await hold(big, "latecomer", best(1));
  lastPage.release();

  const records = recordsOf(await response.text());
  expect(records.map(({ userId }) => userId).sort()).toEqual(
    upTo(1200)
      .map((at) => `fan-${at}`)
      .sort(),
  );
});
