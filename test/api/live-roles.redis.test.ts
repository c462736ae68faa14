import { expect, test } from "vitest";
import { Api, tokenFor } from "../support/api.ts";
import { redisClient, siteForTest } from "../support/sites.ts";
import { watchLive } from "../support/sockets.ts";

async function anApiNodeAndAWorker() {
  const site = await siteForTest();
  const node = await site.startNode({ role: "api" });
  await site.startNode({ role: "worker" });
  return { site, node, api: new Api(node.url) };
}

test("what a worker decides is heard and counted on a node that only serves HTTP", async () => {
  const { node, api } = await anApiNodeAndAWorker();
  const id = await api.sale({ holdSeconds: 1 });
  const live = await watchLive(node, [id], tokenFor("ann"));

  await api.order(id, "ann");

  await expect.poll(() => live.heard("order")).toMatchObject([{ status: "expired" }]);
  await expect
    .poll(async () => (await api.admin("GET", `/campaigns/${id}/activity`)).body.seconds)
    .toContainEqual(expect.objectContaining({ orders: 1 }));
});

test("news of orders flows again after Redis has cut its subscribers off", async () => {
  const { site, node, api } = await anApiNodeAndAWorker();
  const id = await api.sale({ holdSeconds: 1, stock: 1000, perUserLimit: null });
  const live = await watchLive(node, [], tokenFor("ann"));

  expect(await redisClient(site).client("KILL", "TYPE", "pubsub")).toBeGreaterThan(0);

  // Only the worker ends holds, so that news can come by no other way.
  async function orderAndListen() {
    await api.order(id, "ann");
    return live.heard("order").map(({ status }) => status);
  }
  await expect.poll(orderAndListen, { interval: 300 }).toContain("expired");
});
