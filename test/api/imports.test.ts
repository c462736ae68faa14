import { afterAll, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { best, seatsOf, stadiumFile, ticketingSteps } from "../support/performances.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
const { api, startNode, stop } = await startStack({}, tap.wrap);
afterAll(stop);

const { performance, hold, purchase, manage, reread, upload } = ticketingSteps(api);
const faultsOf = ({ body }) => body.errors.map(({ row, field }) => `${row} ${field}`);
const parcels = (...rows) => `订单号,快递单号\n${rows.join("\n")}`;

test("items are tried out, imported and sold", async () => {
  const id = await api.sale();
  const file = '编号,名称,价格,库存,限购,颜色\nmug,马克杯,"¥1,280.50",3,2,蓝\n,Cap,9,1,,\n';

  const { body: tried } = await upload(id, "items?dryRun=true", file);

  expect(tried).toMatchObject({
    imported: 2,
    dryRun: true,
    ignoredHeaders: ["颜色"],
    rows: [{ line: 2, key: "mug", name: "马克杯", price: 128_050 }, { line: 3 }],
  });
  expect((await manage(id, "GET", "")).body.items).toHaveLength(1);
  expect((await upload(id, "items", file)).body).toMatchObject({ imported: 2, dryRun: false });
  expect((await manage(id, "GET", "")).body.items.slice(1)).toMatchObject([
    { key: "mug", total: 3, perUserLimit: 2 },
    { key: "Cap", price: 900 },
  ]);
  expect(await hold(id, "ann", best(1, "mug"))).toMatchObject({ amount: 128_050 });
  await api.expectCleanAudit(id);
});

test("seats join those of a performance on sale, and a fresh node sells them", async () => {
  const id = await performance();
  await hold(id, "ann", best(6));

  expect((await upload(id, "seats", stadiumFile(4500))).body.imported).toBe(4500);

  expect(await api.stock(id)).toEqual({ total: 4506, available: 4500, held: 6, sold: 0 });
  const fresh = await startNode();
  const answer = await new Api(fresh.url).order(id, "bob", best(2));
  await fresh.stop();
  expect(seatsOf(answer)).toEqual(["Block 1-1-1", "Block 1-1-2"]);
  await api.expectCleanAudit(id);
});

test("between an import's commits its seats are unseen, and another campaign sells", async () => {
  const [id, sale] = [await performance(), await api.sale({ stock: 1_000_000 })];
  const order = [];
  const seen = [];
  tap.intercept((statement, send) => {
    if (statement.sql.includes("layout_chunks") && mentions(statement, "Block"))
      order.push("chunk");
    if (statement.sql === "insert into orders") order.push("order");
    return send();
  });
  let isDone = false;

  const importing = upload(id, "seats", stadiumFile(30_000)).finally(() => (isDone = true));
  await crowd(2, async (lane) => {
    for (let at = 0; !isDone; at++) {
      if (lane) await hold(sale, `fan-${at}`);
      else seen.push((await api.stock(id)).total);
    }
  });

  expect((await importing).status).toBe(200);
  expect(order.join()).toContain("chunk,order");
  expect(order.join()).toContain("order,chunk");
  expect(seen.filter((total) => total !== 6 && total !== 30_006)).toEqual([]);
});

test("one file sent several times at once is imported once", async () => {
  const id = await performance();

  const answers = await crowd(4, () => upload(id, "seats", stadiumFile(100)));

  expect(tally(answers)[200]).toBe(1);
  for (const answer of answers)
    expect(verdict(answer)).toMatch(/^(200|422 invalid_file|503 busy)$/);
  expect(await api.stock(id)).toMatchObject({ total: 106 });
  await api.expectCleanAudit(id);
});

test("tracking numbers fulfil each order with its own, which its shopper sees", async () => {
  const id = await api.sale({ items: [{ key: "a", name: "A", price: 0, stock: 300 }] });
  const orders = await crowd(300, (at) => hold(id, `fan-${at}`));
  const file = parcels(...orders.map(({ no }, at) => `${no.toLowerCase()},00${at}`));
  await upload(id, "tracking?dryRun=true", file);
  expect((await reread(orders[0])).status).toBe("confirmed");

  expect((await upload(id, "tracking", file)).body.imported).toBe(300);

  const stored = new Map(
    (await api.all(`/campaigns/${id}/orders`)).map((order) => [order.no, order]),
  );
  expect(orders.map(({ no }) => stored.get(no))).toMatchObject(
    orders.map((_, at) => ({ status: "fulfilled", trackingNumber: `00${at}` })),
  );
  await upload(id, "tracking", parcels(`${orders[0].no},顺丰 1`));
  const { body } = await api.shopper("fan-0", "GET", `/v1/orders/${orders[0].no}`);
  expect(body.trackingNumber).toBe("顺丰 1");
  await api.expectCleanAudit(id);
});

test("one bad parcel fulfils none, and each is named", async () => {
  const id = await api.sale();
  const [paid, unpaid] = [await purchase(id, "ann"), await hold(id, "bob")];
  const elsewhere = await purchase(await api.sale(), "cat");

  const answer = await upload(
    id,
    "tracking",
    parcels(
      `${paid.no},T1`,
      `${unpaid.no},T2`,
      `${elsewhere.no},T3`,
      `${paid.no},T4`,
      "没有,T5",
      "X,",
    ),
  );

  expect(verdict(answer)).toBe("422 invalid_file");
  expect(faultsOf(answer)).toEqual(["3 no", "4 no", "5 no", "6 no", "7 trackingNumber"]);
  expect(answer.body.errors[0].message).toContain("held");
  for (const order of [paid, elsewhere]) expect((await reread(order)).status).toBe("confirmed");
});
