import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { sqliteDialect } from "./dialects/sqlite.ts";
import { Store } from "./store.ts";
import { StoreError } from "./store-error.ts";

test("closing does not wait for a long snapshot to finish", async () => {
  const folder = mkdtempSync(join(tmpdir(), "rushgate-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const dialect = sqliteDialect(join(folder, "test.db"), 1000);
  await (await dialect.connect("migrate")).close();
  const store = new Store(dialect, 3);
  let closed: Promise<void> | undefined;

  const reading = store.snapshot(async (session) => {
    for (let page = 0; page < 1000; page++) {
      await session.query("select 1");
      closed ??= store.close();
      await nextTurn();
    }
  });

  await expect(reading).rejects.toBeInstanceOf(StoreError);
  await closed;
});
