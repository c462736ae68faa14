import { expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { stackForTest } from "../support/sites.ts";
import { outage, SqlTap } from "../support/sql-tap.ts";

test("while every commit fails, orders answer 503 and not that they are in line", async () => {
  const tap = new SqlTap();
  const { api } = await stackForTest({}, tap.wrap);
  const id = await api.sale({ stock: 1 });
  const recover = tap.intercept(({ sql }, send) =>
    sql === "commit" ? Promise.reject(outage()) : send(),
  );

  expect(verdict(await api.order(id, "ann", { key: "first" }))).toBe("503 busy");
  recover();

  expect(verdict(await api.order(id, "ann", { key: "first" }))).toBe("201");
  await api.expectCleanAudit(id);
});
