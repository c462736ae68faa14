import { expect, onTestFinished, test } from "vitest";
import { lockCampaign } from "../../src/store/campaigns.ts";
import { Store } from "../../src/store/store.ts";
import { insist } from "../support/shoppers.ts";
import { dialectOf, stackForTest } from "../support/sites.ts";
import { latch } from "../support/sql-tap.ts";

test("a transaction left idle loses its lock, and what it wrote", async () => {
  const { api, given } = await stackForTest();
  const id = await api.sale();
  const store = new Store(dialectOf({ given: { ...given, databaseTimeoutMs: "1000" } }), 3);
  const [locked, woken] = [latch(), latch()];
  onTestFinished(() => {
    woken.open();
    return store.close();
  });
  const idle = store.transaction(async (session) => {
    await lockCampaign(session, id);
    await session.query("update campaigns set title = 'Never committed'");
    locked.open();
    await woken.opened;
  });
  await locked.opened;

  expect((await insist(api, id, "ann")).status).toBe(201);

  woken.open();
  await expect(idle).rejects.toMatchObject({ name: "StoreError" });
  const titles = await store.transaction((session) => session.query("select title from campaigns"));
  expect(titles.rows).toEqual([{ title: "A sale" }]);
});
