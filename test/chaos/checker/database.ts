import Sqlite from "better-sqlite3";
import mysql from "mysql2/promise";
import pg from "pg";

const tables = [
  ...["items", "orders", "ledger", "reservations", "tickets"],
  ...["bargains", "helps", "draws", "payments", "refunds", "entries", "entry_queue"],
];

/** Connects to a URL or an SQLite file with the plain driver, for as long as `work` takes. */
export async function withDatabase(store, work) {
  const connect = { postgres: connectPostgres, mysql: connectMariaDb }[store.split(":")[0]];
  const database = await (connect ?? openSqlite)(store);
  try {
    return await work(database);
  } finally {
    await database.close();
  }
}

/** Every row of these campaigns, from one snapshot. */
export function readRows(store, campaignIds) {
  const ids = campaignIds.map((id) => `'${id}'`).join();
  return withDatabase(store, async ({ query, beginSnapshot }) => {
    await query(beginSnapshot);
    const rows = {};
    for (const table of tables)
      rows[table] = await query(`select * from ${table} where campaign_id in (${ids})`);
    for (const order of rows.orders) {
      for (const column of ["order_lines", "history", "details"])
        order[column] = JSON.parse(order[column]);
    }
    for (const entry of rows.ledger) entry.seats = JSON.parse(entry.seats);
    rows.ledger.sort((first, second) => first.seq - second.seq);
    return rows;
  });
}

async function connectPostgres(url) {
  const client = new pg.Client(url).on("error", () => {});
  client.setTypeParser(pg.types.builtins.INT8, Number);
  await client.connect();
  let last = Promise.resolve();
  return {
    beginSnapshot: "begin isolation level repeatable read",
    /** This driver takes one query at a time. */
    async query(text) {
      last = last.then(() => client.query(text));
      return (await last).rows;
    },
    close: () => client.end(),
  };
}

async function connectMariaDb(url) {
  const client = await mysql.createConnection(url);
  client.on("error", () => {});
  return {
    beginSnapshot: "start transaction with consistent snapshot",
    query: async (text) => (await client.query(text))[0],
    close: () => client.end(),
  };
}

function openSqlite(file) {
  const database = new Sqlite(file, { readonly: true });
  return {
    beginSnapshot: "begin",
    async query(text) {
      const statement = database.prepare(text);
      return statement.reader ? statement.all() : statement.run();
    },
    close: () => database.close(),
  };
}
