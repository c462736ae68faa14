import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { sqliteDialect } from "./dialects/sqlite.ts";
import { Session } from "./session.ts";
import { Store } from "./store.ts";
import { StoreError } from "./store-error.ts";

/** The clock stands still, so a slow machine shares as many writes as a fast one. */
async function aStore() {
  const folder = mkdtempSync(join(tmpdir(), "rushgate-side-writes-"));
  const dialect = sqliteDialect(join(folder, "test.db"), 1000);
  const setUp = await dialect.connect("migrate");
  await setUp.query("create table notes (text text unique)");
  await setUp.close();
  const store = new Store(dialect, 3);
  const clock = vi.spyOn(performance, "now").mockReturnValue(0);
  const query = vi.spyOn(Session.prototype, "query");
  onTestFinished(async () => {
    for (const spy of [clock, query]) spy.mockRestore();
    await store.close();
    rmSync(folder, { recursive: true });
  });
  return {
    clock,
    countCommits: () => query.mock.calls.filter(([text]) => text === "commit").length,
    write: (text, after = (_session) => {}) =>
      store.sideTransaction(async (session) => {
        await session.query("insert into notes values (?)", [text]);
        await after(session);
        return text;
      }),
    async stored() {
      const { rows } = await store.read((session) => session.query("select text from notes"));
      return rows.map(({ text }) => text);
    },
  };
}

const fail = (error) => () => Promise.reject(error);
const outcomesOf = async (writes) =>
  (await Promise.allSettled(writes)).map(({ value, reason }) => value ?? reason.message);

test("writes that wait share a commit, and each is stored by the time it is answered", async () => {
  const { write, stored, countCommits } = await aStore();

  const seen = await Promise.all(["a", "b", "c"].map((text) => write(text).then(stored)));

  expect(seen).toEqual(Array(3).fill(["a", "b", "c"]));
  expect(countCommits()).toBe(1);
});

test("a write that fails is undone alone, wherever it stands", async () => {
  const { write, stored } = await aStore();

  const outcomes = await outcomesOf([
    write("a", fail(new Error("first"))),
    write("b"),
    write("c", fail(new Error("later"))),
    write("d", (session) => session.query("insert into notes values ('b')")),
    write("e"),
  ]);

  expect(outcomes).toEqual(["first", "b", "later", expect.stringContaining("UNIQUE"), "e"]);
  expect(await stored()).toEqual(["b", "e"]);
});

test("when the store fails, no write of that transaction is answered as stored", async () => {
  const { write, stored } = await aStore();
  const full = new StoreError("unavailable", "full");

  const outcomes = await outcomesOf([write("a"), write("b"), write("c", fail(full)), write("d")]);

  expect(outcomes).toEqual(["full", "full", "full", "d"]);
  expect(await stored()).toEqual(["d"]);
});

test("a slow write ends the sharing, and only those not yet begun can be too late", async () => {
  const { write, stored, clock } = await aStore();

  const outcomes = await outcomesOf([
    write("a"),
    write("b", () => clock.mockReturnValue(2000)),
    write("c"),
  ]);

  expect(outcomes).toEqual(["a", "b", "its turn came too late"]);
  expect(await stored()).toEqual(["a", "b"]);
});
