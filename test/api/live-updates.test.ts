import { afterAll, expect, test } from "vitest";
import { Api, secrets, tokenFor } from "../support/api.ts";
import { placeDirectly } from "../support/shoppers.ts";
import { item } from "../support/shorthand.ts";
import { tryToConnect, watchLive } from "../support/sockets.ts";
import { startStack } from "../support/stack.ts";

const { nodes, stop } = await startStack();
afterAll(stop);

// With two nodes, changes are made on one and heard on the other.
const api = new Api(nodes[0].url);
const node = nodes.at(-1);
const statusesOf = (live) => live.heard("order").map(({ status }) => status);

test("a watcher gets the public campaign, then only the counts that change", async () => {
  const id = await api.sale({ items: [item("a"), item("b")] });
  const live = await watchLive(node, [id]);
  const { body: campaign } = await api.send("GET", `/v1/campaigns/${id}`);

  await api.order(id, "ann");

  const items = [{ key: "a", total: 10, available: 9, held: 1, sold: 0 }];
  await expect.poll(() => live.heard("stock")).toEqual([{ type: "stock", campaignId: id, items }]);
  expect(live.heard("campaign")).toEqual([{ type: "campaign", campaign }]);
  const latecomer = await watchLive(node, [id]);
  expect(latecomer.heard("campaign")[0].campaign.items).toMatchObject([...items, { held: 0 }]);
});

test("many sales make at most two messages a second, and the last is exact", async () => {
  const id = await api.sale({ stock: 100 });
  const live = await watchLive(node, [id]);
  const startedAt = performance.now();

  for (let index = 0; index < 100; index++) await placeDirectly(nodes[0], id, [`user-${index}`]);

  await expect.poll(() => live.heard("stock").at(-1)?.items).toMatchObject([{ held: 100 }]);
  const seconds = (performance.now() - startedAt) / 1000;
  expect(live.heard("stock").length).toBeLessThanOrEqual(2 * seconds + 2);
});

test("a change of terms sends the campaign again", async () => {
  const id = await api.sale();
  const live = await watchLive(node, [id]);
  const latest = () => live.heard("campaign").at(-1).campaign;

  await api.admin("POST", `/campaigns/${id}/pause`);
  await expect.poll(latest).toMatchObject({ status: "paused" });

  await api.admin("PATCH", `/campaigns/${id}/items/a`, { price: 5 });
  await expect.poll(latest).toMatchObject({ items: [{ price: 5 }] });
});

test("a draft is not shown until it is published", async () => {
  const [draft, open] = [await api.draft(), await api.sale()];
  const live = await tryToConnect(node);
  const shown = () => live.heard("campaign").map(({ campaign }) => campaign.id);
  await live.want([draft, "absent", open]);
  await expect.poll(shown).toEqual([open]);

  await api.admin("POST", `/campaigns/${draft}/publish`);

  await expect.poll(shown).toEqual([open, draft]);
  expect(live.heard("campaign")[1].campaign.status).toBe("published");
});

test("each message replaces the one before", async () => {
  const [dropped, kept] = [await api.sale(), await api.sale()];
  const live = await watchLive(node, [dropped, kept], tokenFor("bob"));
  const witness = await watchLive(node, [dropped], tokenFor("bob"));
  await live.want([kept]);

  await api.confirm((await api.order(dropped, "bob")).body);
  await api.order(kept, "cat");

  await expect.poll(() => statusesOf(witness)).toEqual(["confirmed"]);
  await expect.poll(() => witness.heard("stock")).not.toEqual([]);
  await expect.poll(() => live.heard("stock")).not.toEqual([]);
  await live.flush();
  expect(live.heard("stock")).toMatchObject([{ campaignId: kept }]);
  expect(statusesOf(live)).toEqual([]);
});

test("an order's changes reach each of its owner's sockets, and nobody else's", async () => {
  const id = await api.sale();
  const owners = [
    await watchLive(node, [], tokenFor("dan")),
    await watchLive(nodes[0], [], tokenFor("dan")),
  ];
  const switched = await watchLive(node, [], tokenFor("dan"));
  await switched.want([], tokenFor("Dan"));
  const others = [switched, await watchLive(node, [id])];

  const { body: order } = await api.order(id, "dan");
  await api.confirm(order);
  await api.admin("POST", `/orders/${order.no}/refund`);

  for (const live of owners) {
    await expect
      .poll(() => live.heard("order"))
      .toEqual(
        ["confirmed", "refunded"].map((status) => ({
          type: "order",
          no: order.no,
          status,
        })),
      );
  }
  for (const live of others) {
    await live.flush();
    expect(statusesOf(live)).toEqual([]);
  }
});

test("the end of a hold is heard", async () => {
  const id = await api.sale({ holdSeconds: 1 });
  const live = await watchLive(node, [], tokenFor("eve"));

  await api.order(id, "eve");

  await expect.poll(() => statusesOf(live)).toEqual(["expired"]);
});

test("a refused token is reported, and stock still comes", async () => {
  const id = await api.sale();

  const live = await watchLive(node, [id], secrets.adminKey);
  await api.order(id, "ann");

  expect(live.heard("unauthenticated")).toMatchObject([{ detail: expect.any(String) }]);
  await expect.poll(() => live.heard("stock")).toHaveLength(1);
});
