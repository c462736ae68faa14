import { expect, test } from "vitest";
import { Api, crowd, tally } from "../support/api.ts";
import { spawnNode } from "../support/processes.ts";
import {
  expectStoredAsTold,
  insist,
  numbersStored,
  numbersWon,
  stream,
} from "../support/shoppers.ts";
import { siteForTest } from "../support/sites.ts";

async function spawnStack(site) {
  const nodes = await crowd(site.redis ? 2 : 1, () => spawnNode(site.given));
  function kill() {
    for (const { child } of nodes) child.kill("SIGKILL");
    return Promise.all(nodes.map(({ ended }) => ended));
  }
  return { api: new Api(nodes.map(({ url }) => url)), kill };
}

test("after kill -9 in mid-sale every order answered 201 exists, and the sale goes on", async () => {
  const site = await siteForTest();
  const { api, kill } = await spawnStack(site);
  const id = await api.sale({ stock: 1000 });
  let wins = 0;

  const before = await stream(1000, 64, async (index) => {
    if (wins >= 300) return { status: "not sent" };
    const answer = await insist(api, id, `shopper-${index}`).catch(() => ({ status: "cut off" }));
    if (answer.status === 201 && ++wins === 300) await kill();
    return answer;
  });

  const restarted = new Api((await site.startNode()).url);
  expect(numbersWon(before).length).toBeGreaterThanOrEqual(300);
  expect(await numbersStored(restarted, id)).toEqual(expect.arrayContaining(numbersWon(before)));
  await restarted.expectCleanAudit(id);

  const after = await stream(1000, 200, (index) => insist(restarted, id, `shopper-${index}`));
  expect(tally(after)).toEqual({ 201: 1000 });
  expect(numbersWon(after)).toEqual(expect.arrayContaining(numbersWon(before)));
  await expectStoredAsTold(restarted, id, after);
});

test("holds that were running when the node was killed end after a restart", async () => {
  const site = await siteForTest();
  const { api, kill } = await spawnStack(site);
  const id = await api.sale({ stock: 20, holdSeconds: 2 });
  const answers = await crowd(20, (index) => api.order(id, `shopper-${index}`));
  await kill();
  expect(tally(answers)).toEqual({ 201: 20 });

  const restarted = new Api((await site.startNode()).url);

  await expect.poll(() => restarted.stock(id)).toMatchObject({ available: 20, held: 0 });
  const orders = await restarted.all(`/campaigns/${id}/orders`);
  expect(orders.map(({ status }) => status)).toEqual(Array(20).fill("expired"));
  await expect.poll(async () => (await restarted.order(id, "ann")).status).toBe(201);
  await restarted.expectCleanAudit(id);
});
