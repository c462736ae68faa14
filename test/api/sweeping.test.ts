import { expect, test } from "vitest";
import { stackForTest } from "../support/sites.ts";

const rowOf = {
  operator_sessions: (key) => ({ token_hash: key, operator_id: "someone" }),
  sign_in_codes: (key) => ({ contact: key, code_hash: "hash", tries: 0 }),
  throttles: (key) => ({ subject: key, attempts: 1 }),
  known_devices: (key) => ({ id: key }),
  sign_outs: (key) => ({ user_id: key, version: 1, tokens: "[]", ended_up_to: 0 }),
};

test("a node deletes all expired sessions, codes and counts, and no others", async () => {
  const { nodes, sql, startNode } = await stackForTest();
  const future = Date.now() + 3_600_000;
  const expiries = [future, ...Array(1200).fill(Date.now() - 60_000)];
  await nodes[0].engine.store.transaction(async (session) => {
    for (const [table, row] of Object.entries(rowOf)) {
      const rows = expiries.map((expires_at, index) => ({ ...row(`key-${index}`), expires_at }));
      await session.insert(table, rows);
    }
  });

  // A node sweeps when it starts, and then once a minute.
  await startNode();

  for (const table of Object.keys(rowOf)) {
    await expect
      .poll(() => sql(`select expires_at from ${table}`))
      .toEqual([{ expires_at: future }]);
  }
});
