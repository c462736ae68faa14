import { expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { stackForTest } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";

test("a scheduled audit that meets a rush holds up no order, and is finished without starting again", async () => {
  const tap = new SqlTap();
  const { api, sql } = await stackForTest({ auditSeconds: "3600" }, tap.wrap);
  const damaged = await api.draft();
  await sql(`update items set total = total + 1, available = available + 1`);
  const connections = new Set();
  const audit = tap.hold((statement) => {
    const isAudit = statement.purpose === "snapshot" && mentions(statement, damaged);
    if (isAudit) connections.add(statement.connection);
    return isAudit;
  });
  await api.admin("POST", `/campaigns/${damaged}/publish`);
  await api.admin("POST", `/campaigns/${damaged}/close`);
  await audit.reached;

  const id = await api.sale({ stock: 300 });
  expect(tally(await crowd(300, (index) => api.order(id, `shopper-${index}`)))).toEqual({
    201: 300,
  });
  audit.release();

  await expect
    .poll(() => api.all("/alerts"))
    .toMatchObject([{ problems: [expect.stringContaining("total")] }]);
  expect([...connections].map((connection) => connection.isOpen())).toEqual([true]);
});
