// Asks the database how it runs a statement, and names whatever reads far more than it needs.
// Tables must hold thousands of rows for this to mean anything.

import { expect, test } from "vitest";
import { dialectOf } from "./sites.ts";

/** A plan may pass over this many rows that it does not return. */
const maxWastedRows = 200;

/** Reading a campaign's orders by position is right only for a page of them, all of which count. */
function isPaging(sql) {
  return /where .campaign_id. = \S+ and .?position.? > \S+ order by .?position.? limit/.test(sql);
}

function walksCampaign(index, sql) {
  return index === "orders_by_position" && !isPaging(sql);
}

/** The poll for due holds passes over those that are already being ended, and must. */
function isWasteful(rowsPassedOver, sql) {
  return rowsPassedOver > maxWastedRows && !/due_at. <= \S+ and .campaign_id. not in/.test(sql);
}

/** `ahead` is no table, but the limited subquery that counts a place in a queue. */
async function sqlite(connection, sql, parameters) {
  const { rows } = await connection.query(`explain query plan ${sql}`, parameters);
  return rows
    .map(({ detail }) => detail)
    .filter(
      (step) =>
        /^SCAN (?!json_each|CONSTANT|ahead)|AUTOMATIC|ANY\(/.test(step) ||
        /^SEARCH (orders|ledger) .*\(campaign_id=\?\)/.test(step) ||
        walksCampaign(/INDEX (\w+)/.exec(step)?.[1], sql),
    );
}

async function postgres(connection, sql, parameters) {
  // ANALYZE runs the statement, which only a SELECT can bear twice.
  const options = sql.startsWith("select") ? "analyze, format json" : "format json";
  const { rows } = await connection.query(`explain (${options}) ${sql}`, parameters);
  const { rows: indexes } = await connection.query(`
    select indexrelid::regclass::text as name, attname as first from pg_index
      join pg_attribute on attrelid = indrelid and attnum = indkey[0]
      where indexrelid >= 16384`);
  const flatten = (step) => [step, ...(step.Plans ?? []).flatMap(flatten)];
  return flatten(rows[0]["QUERY PLAN"][0].Plan)
    .filter((step) => {
      const index = indexes.find(({ name }) => name === step["Index Name"]);
      // With sequential scans switched off, a scan shows as an index read from end to end.
      const readsWholeIndex = index && !RegExp(`\\b${index.first}\\b`).test(step["Index Cond"]);
      const wasted =
        ((step["Rows Removed by Filter"] ?? 0) + (step["Rows Removed by Join Filter"] ?? 0)) *
        step["Actual Loops"];
      return (
        step["Node Type"] === "Seq Scan" ||
        readsWholeIndex ||
        isWasteful(wasted, sql) ||
        walksCampaign(index?.name, sql)
      );
    })
    .map((step) => `${step["Node Type"]} ${step["Index Name"] ?? step["Relation Name"] ?? ""}`);
}

async function mysql(connection, sql, parameters) {
  const verb = sql.startsWith("select") ? "analyze" : "explain";
  const { rows } = await connection.query(`${verb} ${sql}`, parameters);
  return rows
    .filter(({ table }) => table && !table.startsWith("<"))
    .filter(
      ({ type, key, r_rows, r_filtered }) =>
        ["ALL", "index"].includes(type) ||
        isWasteful(r_rows * (1 - r_filtered / 100), sql) ||
        walksCampaign(key, sql),
    )
    .map(({ type, table, key }) => `${type} ${table} ${key}`);
}

/** The wasteful steps in the statement's plan on this connection, with its own settings. */
export function wastefulSteps(dialectName, { connection, sql, parameters }) {
  return { sqlite, postgres, mysql }[dialectName](connection, sql, parameters);
}

/** From now on, the tables' statistics change only when a test says so. */
export async function freezeStatistics(stack, tables) {
  const dialect = dialectOf(stack).name;
  for (const table of tables) {
    if (dialect === "postgres")
      await stack.sql(`alter table ${table} set (autovacuum_enabled = off)`);
    if (dialect === "mysql") await stack.sql(`alter table ${table} stats_auto_recalc = 0`);
  }
}

/**
 * Tests the plans of the statements that `run(await build())` sends and `isHot` picks, under each
 * state of the statistics. Every `expected` pattern must match one, so that none goes unchecked.
 */
export function testHotQueries(
  subject,
  { stack, tap, tables, build, run, isHot, moreWaste = async () => [], expected },
) {
  const dialect = dialectOf(stack).name;
  const analyse = () => stack.sql(dialect === "mysql" ? `analyze table ${tables}` : "analyze");

  /** Explains each statement on the connection that is about to run it. */
  async function expectNoScans(built) {
    const [explained, waste] = [new Set(), new Set()];
    const end = tap.intercept(async (statement, send) => {
      if (isHot(statement)) {
        explained.add(statement.sql);
        const steps = await wastefulSteps(dialect, statement);
        steps.push(...(await moreWaste(statement)));
        for (const step of steps) waste.add(`${step}: ${statement.sql.slice(0, 300)}`);
      }
      return send();
    });

    await run(built);

    end();
    expect([...waste]).toEqual([]);
    for (const pattern of expected)
      expect([...explained]).toContainEqual(expect.stringMatching(pattern));
  }

  test(`no hot query of ${subject} scans a table that has no statistics`, async () => {
    await expectNoScans(await build());
  });

  test(`no hot query of ${subject} scans a table that has fresh statistics`, async () => {
    const built = await build();
    await analyse();

    await expectNoScans(built);
  });

  test(`no hot query scans ${subject} that is newer than the statistics`, async () => {
    await analyse();

    await expectNoScans(await build());
  });
}
