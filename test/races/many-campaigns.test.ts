import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { insist, placeDirectly } from "../support/shoppers.ts";
import { stackForTest } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();

test("5,000 idle campaigns are named in no statement, and any of them sells at once", async () => {
  const { api, nodes, sql } = await stackForTest({ auditSeconds: "300" }, tap.wrap);
  const { engine } = nodes[0];
  await api.sale();
  const [[campaign], [item]] = [
    await sql("select * from campaigns"),
    await sql("select * from items"),
  ];
  const ids = Array.from({ length: 5000 }, () => engine.ids.issue());
  await engine.store.transaction(async (session) => {
    await session.insert(
      "campaigns",
      ids.map((id) => ({ ...campaign, id })),
    );
    await session.insert(
      "items",
      ids.map((id) => ({ ...item, campaign_id: id })),
    );
  });
  const seen = [];
  tap.intercept(async (statement, send) => {
    const result = await send();
    seen.push({ sql: statement.sql, text: JSON.stringify([statement.parameters, result?.rows]) });
    return result;
  });

  await expect.poll(() => seen.some(({ sql }) => /join .audits/.test(sql))).toBe(true);

  const everything = seen.map(({ text }) => text).join();
  expect(ids.filter((id) => everything.includes(id))).toEqual([]);
  expect(verdict(await insist(api, ids[4321], "ann"))).toBe("201");
});

test("campaigns that have gone quiet take turns at being re-based", async () => {
  const { api } = await stackForTest({}, tap.wrap);
  const ids = [];
  for (let count = 0; count < 240; count++) ids.push(await api.sale());
  const statements = tap.record();
  const isCheck = ({ sql }) => /^select .id., .version., .history. from .campaigns/.test(sql);
  const namedBy = (check) => ids.filter((id) => mentions(check, id));

  await expect.poll(() => namedBy(statements.findLast(isCheck)).length).toBeLessThanOrEqual(50);

  statements.length = 0;
  await expect.poll(() => new Set(statements.filter(isCheck).flatMap(namedBy)).size).toBe(240);
});

test("a campaign with a long queue does not keep another waiting", async () => {
  // One connection for batches, so that the two must share it.
  const { api, nodes } = await stackForTest({ databasePoolSize: "3" }, tap.wrap);
  const [hot, cold] = [await api.sale({ stock: 100_000 }), await api.sale()];
  let isOver = false;
  let hotBatches = 0;
  tap.intercept(async (statement, send) => {
    if (!isOver && statement.sql === "insert into orders" && mentions(statement, hot)) {
      hotBatches += 1;
      await sleep(500);
    }
    return send();
  });
  const crowds = Array.from({ length: 8 }, (_, part) =>
    placeDirectly(
      nodes[0],
      hot,
      Array.from({ length: 1000 }, (_, index) => `${part}-${index}`),
    ),
  );
  await expect.poll(() => hotBatches).toBeGreaterThan(0);

  expect(verdict(await insist(api, cold, "ann"))).toBe("201");

  expect(await nodes[0].engine.queueDepth(hot)).toBeGreaterThan(2000);
  isOver = true;
  await Promise.all(crowds);
});
