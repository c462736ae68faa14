import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStack } from "../support/stack.ts";

const { api, sql, stop } = await startStack();
afterAll(stop);

const ready = async () => verdict(await api.send("GET", "/readyz"));

test.each([
  ["orders", "note"],
  ["ledger", "reason"],
])("a node that cannot write to %s is not ready, until it can", async (table, column) => {
  const id = await api.sale();
  await sql(`alter table ${table} rename column ${column} to moved`);
  expect(verdict(await api.order(id, "ann"))).toBe("500 internal_error");

  await expect.poll(ready).toBe("503 busy");

  await sql(`alter table ${table} rename column moved to ${column}`);
  await expect.poll(ready).toBe("200");
});

test.each(["reservations", "confirmations", "payments"])(
  "nor is one that has lost %s",
  async (table) => {
    await sql(`alter table ${table} rename to moved`);

    await expect.poll(ready).toBe("503 busy");

    await sql(`alter table moved rename to ${table}`);
    await expect.poll(ready).toBe("200");
  },
);

test("the probe's sale leaves nothing behind", async () => {
  expect(await ready()).toBe("200");

  for (const table of ["orders", "probes"]) expect(await sql(`select * from ${table}`)).toEqual([]);
  expect(await sql("select * from campaigns where title = 'Probe'")).toEqual([]);
});
