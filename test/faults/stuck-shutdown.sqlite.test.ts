import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { sharedCommands } from "../../src/core/rules/shared-commands.ts";
import { stackForTest } from "../support/sites.ts";
import { beginsWrite, outage, SqlTap } from "../support/sql-tap.ts";

test("a node whose database is stuck stops without trying every queued batch", async () => {
  const tap = new SqlTap();
  const { api, nodes } = await stackForTest({}, tap.wrap);
  const id = await api.sale({ stock: 10_000 });
  const { engine } = nodes[0];
  const campaign = await engine.catalogue.campaign(id);
  let batchesTried = 0;
  tap.intercept(async (statement, send) => {
    if (!beginsWrite(statement)) return send();
    batchesTried += 1;
    await sleep(1000);
    throw outage();
  });
  const lines = [{ item: "a", quantity: 1 }];
  for (let index = 0; index < 10_000; index++) {
    const input = { userId: `${index}`, key: "k", digest: "d", lines, address: null, note: null };
    engine.submit(campaign, sharedCommands.placeOrder, input, "127.0.0.1");
  }

  await nodes[0].stop();

  expect(batchesTried).toBeGreaterThan(0);
  expect(batchesTried).toBeLessThan(20);
});
