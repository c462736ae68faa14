import { afterAll, beforeAll, expect } from "vitest";
import { crowd } from "../support/api.ts";
import { freezeStatistics, testHotQueries } from "../support/query-plans.ts";
import { dialectOf, patient, restart } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, bidding, done, task, workerToken } from "../support/task-boards.ts";

const tap = new SqlTap();
let aheadMs = 0;
const wrap = (dialect) =>
  tap.wrap({ ...dialect, now: async (connection) => (await dialect.now(connection)) + aheadMs });
const stack = await startStack(patient, wrap);
afterAll(stack.stop);

const { api, nodes, sql } = stack;
const dialect = dialectOf(stack).name;
const tables = ["items", "hall", "standings", "bids", "reservations", "orders"];
const ours = RegExp(`^(select.* from|update|delete from) .(${tables.join("|")})\\b`, "s");
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const yearMs = 365 * 86_400_000;

/** Rows like one that the board has, under names that no command will ask for. */
async function pad({ id }, table, count, namesOf) {
  const [row] = await sql(`select * from ${table} where campaign_id = '${id}' limit 1`);
  const rows = upTo(count).map((at) => ({ ...row, ...namesOf(`past-${id}-${at}`, at) }));
  await nodes[0].engine.store.transaction((session) => session.insert(table, rows));
}

/** It has 1,000 open tasks with timers, and a long past of workers, bids and reviews. */
async function aBigBoard(terms) {
  const grabUntil = new Date(Date.now() + yearMs).toISOString();
  const items = upTo(1000).map((at) => task(`t${at}`, { tags: at < 5 ? ["van"] : [], grabUntil }));
  const board = await aBoard(api, { ...terms, items, holdSeconds: 86_400 });
  const order = await done(board.assign("first", "t999"));
  for (const action of ["accept", "submit"]) await done(board.work(order, action));
  await pad(board, "standings", 2000, (name) => ({ name: `worker:${name}` }));
  await pad(board, "reservations", 2000, (name) => ({ name: `review:${name}` }));
  return board;
}

async function bigBoards() {
  const [board, auction] = [
    await aBigBoard(),
    await aBigBoard(bidding({ biddingSeconds: 86_400 })),
  ];
  await done(auction.bid("first", 1, "t998"));
  await pad(auction, "bids", 2000, (name) => ({ id: name, item_key: name, user_id: name }));
  await pad(board, "orders", 2000, (name, at) => ({
    no: name,
    user_id: name,
    position: 1_000_000 + at,
  }));
  return { board, auction };
}

beforeAll(async () => {
  await freezeStatistics(stack, tables);
  await bigBoards();
});

/** Everything that boards do often, on nodes that must first rebuild their gates. */
async function runBoards({ board, auction }) {
  await restart(stack, wrap, patient);
  const asAnn = (path) => done(api.send("GET", path, { token: workerToken("ann") }));
  await done(board.post(task("new"), task("t7")));
  await crowd(40, (at) => board.reach("confirmed", `worker-${at}`, `t${100 + at}`));
  const order = await board.reach("submitted", "ann", "t10");
  await done(board.admin("GET", "/review-queue?limit=20"));
  await asAnn(`/v1/orders/${order.no}/task`);
  await done(board.dispatch(order, "approve"));
  await done(board.withdraw("t100"));
  await board.history("t10");
  for (const path of ["", "/items?cursor=900", "/items?tag=van", "/items/t20"])
    await done(board.read(path));
  for (const path of ["/items?cursor=900", "/items?only=open"])
    await done(board.admin("GET", path));

  const biddingEndsAt = new Date(Date.now() + aheadMs + 600_000).toISOString();
  await done(auction.edit("t10", { biddingEndsAt }));
  await crowd(20, (at) => done(auction.bid(at ? `worker-${at}` : "ann", 50 + at, "t10")));
  await asAnn(`/v1/campaigns/${auction.id}/bids`);
  await asAnn(`/v1/campaigns/${auction.id}/bids?item=t10`);
  aheadMs += 600_000;
  await expect.poll(() => auction.holders("t10")).toEqual(["ann held 50"]);
  await done(auction.admin("GET", "/items/t10/bids"));
  await asAnn("/v1/earnings");
  await asAnn("/v1/orders?kind=tasks");
}

/** Searches that narrow to a board and no further, where no rows are counted: in SQLite, and in writes. */
async function boardWalks({ connection, sql, parameters }) {
  if (dialect === "mysql" || (dialect === "postgres" && sql.startsWith("select"))) return [];
  const explain = dialect === "sqlite" ? "explain query plan" : "explain";
  const { rows } = await connection.query(`${explain} ${sql}`, parameters);
  return rows
    .map((row) => (row.detail ?? row["QUERY PLAN"]).trim())
    .filter((step) => /\(campaign_id=\?\)|^Index Cond: (?!.* AND ).*campaign_id/.test(step));
}

testHotQueries("a board", {
  stack,
  tap,
  tables,
  build: bigBoards,
  run: runBoards,
  isHot: ({ sql }) => ours.test(sql),
  moreWaste: boardWalks,
  expected: [
    /from .hall.*.position. </,
    /^delete from .hall/,
    /from .items. where .due_at. <=/,
    /from .items.*.position. </,
    /^update .items/,
    /from .standings.*.name. >/,
    /^update .standings/,
    /from .bids.*item_key/,
    /from .bids.*request_key/s,
    /from .bids.*.position. >/,
    /from .reservations.*.name. >/,
    /sum\(.amount/,
  ],
});
