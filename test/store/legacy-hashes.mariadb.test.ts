import { expect, test } from "vitest";
import { stackForTest } from "../support/sites.ts";
import { intercepted } from "../support/sql-tap.ts";

test("a node starts and sells without md5() and sha1(), which MySQL 9.6 made optional", async () => {
  const { api } = await stackForTest({}, (dialect) =>
    intercepted(dialect, ({ sql }, send) => {
      const [, name] = /\b(md5|sha1?)\s*\(/i.exec(sql) ?? [];
      if (name) throw new Error(`FUNCTION ${name} does not exist`);
      return send();
    }),
  );

  expect((await api.order(await api.sale(), "ann")).status).toBe(201);
});
