import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Store } from "../store.ts";
import { sqliteDialect } from "./sqlite.ts";

/** Two stores on one file, as two threads have. */
async function twoStores() {
  const folder = mkdtempSync(join(tmpdir(), "rushgate-sqlite-"));
  const file = join(folder, "test.db");
  const dialect = sqliteDialect(file, 60_000);
  const setUp = await dialect.connect("migrate");
  await setUp.query("create table notes (text text)");
  await setUp.close();
  const stores = [new Store(dialect, 3), new Store(dialect, 3)];
  onTestFinished(async () => {
    for (const store of stores) await store.close();
    rmSync(folder, { recursive: true });
  });
  return { stores, file };
}

const write = (store, text) => store.transaction((session) => session.insert("notes", [{ text }]));

test("a write waits for the lock without blocking the thread that holds it", async () => {
  const [first, second] = (await twoStores()).stores;
  let waiting = null;

  await first.transaction(async (session) => {
    waiting = write(second, "second");
    await new Promise((resolve) => setTimeout(resolve, 20));
    await session.insert("notes", [{ text: "first" }]);
  });
  await waiting;

  const { rows } = await first.read((session) => session.query("select text from notes"));
  expect(rows).toEqual([{ text: "first" }, { text: "second" }]);
});

test("one that writes without a break lets another in", async () => {
  const [busy, other] = (await twoStores()).stores;
  const connection = await busy.dialect.connect("write");
  onTestFinished(() => connection.close());
  let isWritten = false;
  await connection.query("begin immediate");
  const waiting = write(other, "other").then(() => (isWritten = true));

  // It holds the lock in every turn of the event loop, but for those of the gaps.
  for (let commits = 0; !isWritten && commits < 2000; commits++) {
    await new Promise((resolve) => setTimeout(resolve, 1));
    await connection.query("commit");
    await connection.query("begin immediate");
  }
  const wasLetIn = isWritten;
  await connection.query("commit");
  await waiting;

  expect(wasLetIn).toBe(true);
});

test("a snapshot that ends copies the log that it held back, so that no commit has to", async () => {
  const { stores, file } = await twoStores();
  const [writer, reader] = stores;

  await reader.snapshot(async (session) => {
    await session.query("select count(*) from notes");
    await write(writer, "x".repeat(1_000_000));
    expect(statSync(file).size).toBeLessThan(1_000_000);
  });

  expect(statSync(file).size).toBeGreaterThan(1_000_000);
});
