// The crowd tests mean something only if they can fail. Here two nodes share one database with no
// Redis between them, and the database's protections are taken out from under them.
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { Api, crowd, tally } from "../support/api.ts";
import { expectStoredAsTold, numbersStored, numbersWon } from "../support/shoppers.ts";
import { patient, siteForTest } from "../support/sites.ts";
import { intercepted } from "../support/sql-tap.ts";

function withoutLock(dialect) {
  if (dialect.name !== "sqlite") return { ...dialect, forUpdate: sql`` };
  // SQLite has no row lock to drop, so its transaction is put off until the first write.
  const begun = new Set();
  return intercepted(dialect, async ({ purpose, sql, connection }, send) => {
    if (purpose !== "write" || sql.startsWith("select")) return send();
    if (sql === "begin immediate") return { rows: [] };
    if (sql === "commit" || sql === "rollback") {
      return begun.delete(connection) ? send() : { rows: [] };
    }
    if (!begun.has(connection)) await connection.query("begin immediate");
    begun.add(connection);
    return send();
  });
}

function withoutInSchema(pattern) {
  return (dialect) =>
    intercepted(dialect, ({ sql, connection }, send) =>
      pattern.test(sql)
        ? connection.query(sql.replace(pattern, "").replace("without rowid", ""))
        : send(),
    );
}

const withoutChecks = withoutInSchema(/,\s*constraint stock_is_not_negative.*= total\)/s);
const withoutLedgerKey = withoutInSchema(/,\s*primary key \(campaign_id, seq\)/);

async function twoNodes(...removals) {
  const site = await siteForTest();
  const rejections = [];
  const wrap = (dialect) =>
    intercepted(
      removals.reduce((rest, remove) => remove(rest), dialect),
      async ({ purpose, sql }, send) => {
        const result = await send().catch((error) => {
          if (dialect.faultOf(error) === "rejected") rejections.push(error);
          throw error;
        });
        // The other node gets its chance between reading the stock and writing it.
        if (purpose === "write") await sleep(/^select .* from .items./.test(sql) ? 15 : 0);
        return result;
      },
    );
  const start = () => site.startNode({ ...patient, redisUrl: undefined }, wrap);
  return { api: new Api([(await start()).url, (await start()).url]), rejections };
}

async function race(api) {
  const id = await api.sale({ stock: 100 });
  return { id, answers: await crowd(600, (index) => api.order(id, `shopper-${index}`)) };
}

/** Two batches may happen to miss each other, so a race gets a few chances to go wrong. */
async function raceUntil(api, hasCollided) {
  for (let attempt = 1; ; attempt++) {
    const result = await race(api);
    if (hasCollided(result) || attempt === 8) return result;
  }
}

test("with the lock and the constraints taken out, two nodes oversell", async () => {
  const { api } = await twoNodes(withoutLock, withoutChecks, withoutLedgerKey);

  const { id, answers } = await raceUntil(api, ({ answers }) => numbersWon(answers).length > 100);

  expect(numbersWon(answers).length).toBeGreaterThan(100);
  expect(await numbersStored(api, id)).toEqual(numbersWon(answers));
  expect((await api.stock(id)).available).toBeLessThan(0);
  expect((await api.admin("GET", `/campaigns/${id}/audit`)).body.ok).toBe(false);
});

test("with nothing taken out, the same two nodes sell exactly 100", async () => {
  const { api, rejections } = await twoNodes();

  const { id, answers } = await race(api);

  expect(tally(answers)).toEqual({ 201: 100, "410 all_held": 500 });
  expect(rejections).toEqual([]);
  await expectStoredAsTold(api, id, answers);
});

test("the lock alone is enough", async () => {
  const { api } = await twoNodes(withoutChecks, withoutLedgerKey);

  const { id, answers } = await race(api);

  expect(tally(answers)).toEqual({ 201: 100, "410 all_held": 500 });
  await expectStoredAsTold(api, id, answers);
});

test("with only the lock taken out, the constraints stop every stale decision", async () => {
  const { api, rejections } = await twoNodes(withoutLock);

  const { id, answers } = await raceUntil(api, () => rejections.length > 0);

  expect(rejections).not.toEqual([]);
  expect(numbersWon(answers).length).toBeLessThanOrEqual(100);
  await expectStoredAsTold(api, id, answers);
});

test("counters are written as deltas, so their checks alone stop overselling", async () => {
  const { api, rejections } = await twoNodes(withoutLock, withoutLedgerKey);

  const { id, answers } = await raceUntil(api, () => rejections.length > 0);

  expect(rejections).not.toEqual([]);
  const held = numbersWon(answers).length;
  expect(held).toBeLessThanOrEqual(100);
  expect(await api.stock(id)).toEqual({ total: 100, available: 100 - held, held, sold: 0 });
});
