import { afterAll, beforeAll, expect } from "vitest";
import { crowd } from "../support/api.ts";
import { listSteps } from "../support/lists.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { freezeStatistics, testHotQueries } from "../support/query-plans.ts";
import { stream } from "../support/shoppers.ts";
import { dialectOf, patient } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { done } from "../support/task-boards.ts";

const tap = new SqlTap();
const stack = await startStackWithMovableTime(patient, tap.wrap);
afterAll(stack.stop);

const { api, nodes, sql, advance, inSeconds } = stack;
const { join, entryOf, withdraw, remind } = listSteps(api);
const tables = ["entries", "entry_queue", "standings"];
const ours = RegExp(`^(select.* from|update|delete from) .(${tables.join("|")})\\b`, "s");

/** Rows like the campaign's one, behind it in every order. */
async function pad(id, table, changesOf) {
  const [row] = await sql(`select * from ${table} where campaign_id = '${id}'`);
  const rows = Array.from({ length: 1500 }, (_, at) => ({
    ...row,
    ...changesOf(`past-${id}-${at}`, 1_000_000 + at, row),
  }));
  await nodes[0].engine.store.transaction((session) => session.insert(table, rows));
}

async function bigLists() {
  const listId = await api.sale({ stock: 0, waitlist: { offerSeconds: 86_400 } });
  const ballotId = await api.sale({
    stock: 3,
    opensAt: inSeconds(660),
    ballot: { entriesCloseAt: inSeconds(60), offerSeconds: 86_400 },
  });
  for (const id of [listId, ballotId]) {
    await join(id, "first");
    await pad(id, "entries", (name, position) => ({ id: name, user_id: name, position }));
  }
  await pad(listId, "entry_queue", (name, position, row) => ({
    entry_id: name,
    entry_rank: row.entry_rank + position,
  }));
  await done(remind(ballotId, "first"));
  await pad(ballotId, "standings", (name) => ({ name: `reminder:${name}` }));
  await sql(`update items set extras = '{"waiting":{"2":1501}}' where campaign_id = '${ballotId}'`);
  return { listId, ballotId };
}

beforeAll(async () => {
  await freezeStatistics(stack, tables);
  // A table that holds only the rows asked for is rightly read whole.
  const { ballotId } = await bigLists();
  await done(api.admin("POST", `/campaigns/${ballotId}/pause`));
});

async function runLists({ listId, ballotId }) {
  const entries = await crowd(30, (at) => join(listId, `waiter-${at}`));
  await stream(2, 1, (at) => done(withdraw(entries[at])));
  for (const stock of [1, 20])
    await done(api.admin("PATCH", `/campaigns/${listId}/items/a`, { stock }));
  await crowd(30, (at) => entryOf(listId, `waiter-${at}`));
  for (const query of ["limit=20", "limit=20&cursor=1000700", "userId=first"])
    await done(api.admin("GET", `/campaigns/${listId}/entries?${query}`));

  await advance({ seconds: 61 });
  const details = async () =>
    JSON.parse((await sql(`select details from campaigns where id = '${ballotId}'`))[0].details);
  await expect
    .poll(details)
    .toMatchObject({ ballot: { phase: "done" }, reminding: { after: null } });
  await done(api.send("GET", `/v1/campaigns/${ballotId}/ballot/entries?cursor=1000700`));
}

/** SQLite counts no rows, so a queue must be read in the order of its key, and a person found by their index. */
async function campaignWalks({ connection, sql, parameters }) {
  if (dialectOf(stack).name !== "sqlite") return [];
  const { rows } = await connection.query(`explain query plan ${sql}`, parameters);
  const walk = /entry_queue/.test(sql)
    ? /shape=\?\)|item_key=\?\)|campaign_id=\?\)|TEMP B-TREE/
    : /where.*user_id/s.test(sql)
      ? /\(campaign_id=\?/
      : /\(campaign_id=\?\)/;
  return rows.map(({ detail }) => detail).filter((step) => walk.test(step));
}

testHotQueries("a list", {
  stack,
  tap,
  tables,
  build: bigLists,
  run: runLists,
  isHot: ({ sql }) => ours.test(sql),
  moreWaste: campaignWalks,
  expected: [
    /from .entries.*user_id/s,
    /from .entries.*.position. >/,
    /^update .entries/,
    /from .entry_queue.*order by/,
    /count.*from .entry_queue/,
    /^delete from .entry_queue/,
    /from .standings.*order by .name/,
  ],
});
