// No test cuts the power, so these ask the product's own connections how they commit.
import { expect, onTestFinished, test } from "vitest";
import { Api } from "../support/api.ts";
import { connectTo, siteForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { stackName } from "../support/stack.ts";

const postgres = {
  async makeLax(connection) {
    const [{ name }] = (await connection.query("select current_database() as name")).rows;
    await connection.query(`alter database ${name} set synchronous_commit = off`);
  },
  question: `select current_setting('synchronous_commit') as commits, count(*) as unlogged
    from pg_class where relpersistence <> 'p'`,
  answer: { commits: "on", unlogged: 0 },
};

const { makeLax, question, answer } = {
  postgres,
  redis: postgres,
  sqlite: {
    question: "select * from pragma_synchronous, pragma_journal_mode, pragma_fullfsync",
    answer: { synchronous: 2, journal_mode: "wal", fullfsync: 1 },
  },
  // Here only the server says when its log is flushed. A client chooses whether a table has a log.
  mariadb: {
    async makeLax(connection) {
      await connection.query("set global default_storage_engine = MyISAM");
      onTestFinished(() => connection.query("set global default_storage_engine = InnoDB"));
    },
    question: `select distinct engine as engine from information_schema.tables
      where table_schema = database()`,
    answer: { engine: "InnoDB" },
  },
}[stackName];

test("an order is committed durably, whatever the database's own default", async () => {
  const [site, tap] = [await siteForTest(), new SqlTap()];
  await makeLax?.(await connectTo(site));
  const api = new Api((await site.startNode({}, tap.wrap)).url);
  const id = await api.sale();
  const answers = [];
  tap.intercept(async ({ sql, connection }, send) => {
    if (sql === "insert into orders") answers.push(...(await connection.query(question)).rows);
    return send();
  });

  expect((await api.order(id, "ann")).status).toBe(201);

  expect(answers).toEqual([answer]);
});
