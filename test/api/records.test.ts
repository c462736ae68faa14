import { afterAll, describe, expect, test } from "vitest";
import { crowd } from "../support/api.ts";
import { anAddress, buy, inShanghai, item } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

test("the ledger has each movement, with its order, reason and the counters after it", async () => {
  const id = await api.sale({ perUserLimit: null });
  const { body: kept } = await api.order(id, "ann", buy(["a", 2]));
  const { body: dropped } = await api.order(id, "bob");
  await api.order(id, "cat", buy(["a", 11]));
  await api.confirm(kept);
  await api.admin("POST", `/orders/${kept.no}/fulfil`);
  await api.admin("POST", `/orders/${dropped.no}/cancel`);
  await api.admin("POST", `/orders/${kept.no}/refund`, { restock: false });
  await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 20 });

  const ledger = await api.all(`/campaigns/${id}/ledger`);

  const counters = ({ total, available, held, sold }) => [total, available, held, sold];
  expect(
    ledger.map(({ seq, reason, orderNo, after }) => [seq, reason, orderNo, counters(after)]),
  ).toEqual([
    [1, "stock", null, [10, 10, 0, 0]],
    [2, "order", kept.no, [10, 8, 2, 0]],
    [3, "order", dropped.no, [10, 7, 3, 0]],
    [4, "confirm", kept.no, [10, 7, 1, 2]],
    [5, "cancel", dropped.no, [10, 8, 0, 2]],
    [6, "refund", kept.no, [8, 8, 0, 0]],
    [7, "restock", null, [20, 20, 0, 0]],
  ]);
  expect(ledger[1]).toMatchObject({
    item: "a",
    at: kept.createdAt,
    change: { available: -2, held: 2, sold: 0 },
  });
});

describe("orders.csv", () => {
  const download = (id) => api.admin("GET", `/campaigns/${id}/orders.csv`);

  /** Reads RFC 4180 into one object for each row. */
  function parse(text) {
    const rows = [[]];
    const cell = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/gy;
    for (const [, quoted, bare, end] of text.replace(/^\uFEFF/, "").matchAll(cell)) {
      rows.at(-1).push(bare ?? quoted.replaceAll('""', '"'));
      if (end !== ",") rows.push([]);
    }
    const [header, ...records] = rows.slice(0, -1);
    return records.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
  }

  test("is UTF-8 that a spreadsheet recognises, with what is needed to ship", async () => {
    const id = await api.sale({ items: [item("龙井"), item("b")], perUserLimit: null });
    const wanted = { ...buy(["龙井", 2], ["b", 1]), address: anAddress };
    const { body: order } = await api.order(id, "用户一", wanted);

    const { status, headers, body } = await download(id);

    expect([status, headers["content-type"]]).toEqual([200, "text/csv; charset=utf-8"]);
    expect(body[0]).toBe("\uFEFF");
    expect(parse(body)).toMatchObject([
      {
        ...anAddress,
        no: order.no,
        userId: "用户一",
        status: "held",
        total: "3.00",
        createdAt: inShanghai(order.createdAt),
        items: order.lines.map(({ name, quantity }) => `${name} × ${quantity}`).join("; "),
        itemKeys: "龙井; b",
      },
    ]);
  });

  test("keeps commas, quotes and line breaks inside their cell", async () => {
    const id = await api.sale({ perUserLimit: null });
    const notes = ["a, b", 'say "hi"', "one\ntwo", "one\rtwo", "one\r\ntwo", '"', "😀\\"];
    for (const note of notes) await api.order(id, "ann", { note });

    expect(parse((await download(id)).body).map(({ note }) => note)).toEqual(notes);
  });

  test("disarms cells that a spreadsheet would run as formulas", async () => {
    const id = await api.sale();
    const formulas = ["=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1+1", "\r=1+1"];
    for (const text of formulas) {
      await api.order(id, text, { note: text, address: { ...anAddress, street: text } });
    }

    expect(parse((await download(id)).body)).toMatchObject(
      formulas.map((text) => ({ userId: `'${text}`, note: `'${text}`, street: `'${text}` })),
    );
  });

  test("has only its header when there are no orders", async () => {
    const { body } = await download(await api.sale());

    expect(body).toMatch(/^[^\n]*\buserId\b[^\n]*\n$/);
  });

  test("has every order once, however many reads that takes", async () => {
    const id = await api.sale({ stock: 520 });
    const answers = await crowd(520, (index) => api.order(id, `shopper-${index}`));

    const exported = parse((await download(id)).body).map(({ no }) => no);

    expect(exported.sort()).toEqual(answers.map(({ body }) => body.no).sort());
  });
});
