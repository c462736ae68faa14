import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { standardSocket } from "../../src/client/index.ts";
import { crowd, signToken, tokenFor } from "../support/api.ts";
import { aClient, codeOf, loseRequest } from "../support/clients.ts";
import { buy, item } from "../support/shorthand.ts";
import { stackForTest } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const [node] = nodes;
let people = 0;
const aPerson = () => `person-${++people}`;

/** A client whose sockets the test can see. */
function aLiveClient(options, at = node) {
  const sockets = [];
  class Seen extends WebSocket {
    constructor(url) {
      super(url);
      sockets.push(this);
    }
  }
  const openSocket = standardSocket(Seen);
  const isOpen = () => sockets.at(-1)?.readyState === WebSocket.OPEN;
  return { ...aClient(at, { openSocket, ...options }), sockets, isOpen };
}

function watchCampaign(client, id) {
  const results = [];
  const stop = client.live.watchCampaign(id, (result) => results.push(result));
  return {
    results,
    stop,
    latest: () => results.at(-1)?.data,
    held: () => results.at(-1)?.data.items[0].held,
  };
}

function watchOrders(client) {
  const told = [];
  client.live.watchOrders(({ userId, status }) => told.push(`${userId} ${status}`));
  return () => told;
}

describe.each([
  ["by socket", {}],
  ["by polling", { openSocket: null }],
])("%s", (_, options) => {
  test("a watcher gets the present campaign and orders, and then each change", async () => {
    const [id, ann] = [await api.sale({ items: [item("a"), item("b")] }), aPerson()];
    const { body: order } = await api.order(id, ann);
    const { client } = aLiveClient({ token: tokenFor(ann), ...options });
    const [campaign, orders] = [watchCampaign(client, id), watchOrders(client)];
    await expect.poll(campaign.held).toBe(1);
    await expect.poll(orders).toEqual([`${ann} held`]);
    // The first may have come from the cache, and be from before the order.
    const heardBefore = campaign.results.length;

    await api.confirm(order);

    await expect.poll(campaign.held).toBe(0);
    await expect.poll(orders).toEqual([`${ann} held`, `${ann} confirmed`]);
    expect(campaign.latest()).toEqual((await api.send("GET", `/v1/campaigns/${id}`)).body);
    expect(campaign.results).toHaveLength(heardBefore + 1);
  });
});

test("watchers share one socket, which brings stock with no request and closes after the last", async () => {
  const ids = [await api.sale(), await api.sale()];
  const { client, wire, sockets, isOpen } = aLiveClient();
  wire.next(...Array(100).fill(loseRequest));
  const [first, twin, other] = [ids[0], ...ids].map((id) => watchCampaign(client, id));
  await expect.poll(() => [first, twin, other].every(({ latest }) => latest())).toBe(true);

  first.stop();
  await Promise.all(ids.map((id) => api.order(id, "ann")));

  await expect.poll(() => [first.held(), twin.held(), other.held()]).toEqual([0, 1, 1]);
  expect(sockets).toHaveLength(1);
  twin.stop();
  other.stop();
  await expect.poll(isOpen).toBe(false);
});

test("an order that the client places is told to its watchers, once", async () => {
  const [id, ann] = [await api.sale(), aPerson()];
  const { client } = aLiveClient({ token: tokenFor(ann) });
  const orders = watchOrders(client);

  const { data: order } = await client.placeOrder(id, buy(["a", 1]));

  expect(orders()).toEqual([`${ann} held`]);
  await api.confirm(order);
  await expect.poll(orders).toEqual([`${ann} held`, `${ann} confirmed`]);
});

test("more campaigns than a socket takes are all kept up to date", async () => {
  const ids = await crowd(11, () => api.sale());
  const { client, sockets } = aLiveClient();
  const watchers = ids.map((id) => watchCampaign(client, id));
  await expect.poll(() => watchers.map(({ held }) => held())).toEqual(Array(11).fill(0));

  await Promise.all(ids.map((id) => api.order(id, "ann")));

  await expect.poll(() => watchers.map(({ held }) => held())).toEqual(Array(11).fill(1));
  expect(sockets).toHaveLength(1);
});

test("a draft is a problem until it is published", async () => {
  const id = await api.draft();
  const { results, latest } = watchCampaign(aLiveClient().client, id);
  await expect.poll(() => results.map(codeOf)).toContain("not_found");

  await api.admin("POST", `/campaigns/${id}/publish`);

  await expect.poll(latest).toMatchObject({ status: "published" });
});

test("a socket that is cut comes back, and what happened meanwhile is told", async () => {
  const [id, ann] = [await api.sale(), aPerson()];
  const { client, sockets, isOpen } = aLiveClient({ token: tokenFor(ann) });
  const [campaign, orders] = [watchCampaign(client, id), watchOrders(client)];
  await expect.poll(isOpen).toBe(true);

  sockets[0].terminate();
  const { body: order } = await api.order(id, ann);

  await expect.poll(() => sockets.length === 2 && isOpen()).toBe(true);
  await expect.poll(campaign.held).toBe(1);
  await expect.poll(orders).toEqual([`${ann} held`]);
  await api.confirm(order);
  await expect.poll(orders).toEqual([`${ann} held`, `${ann} confirmed`]);
});

test("a client that a full node turns away polls", async () => {
  const full = await stackForTest({ maxSockets: "0" });
  const id = await full.api.sale();
  const campaign = watchCampaign(aLiveClient({}, full.nodes[0]).client, id);
  await expect.poll(campaign.held).toBe(0);

  await full.api.order(id, "ann");

  await expect.poll(campaign.held).toBe(1);
});

test("a hidden page polls nothing, and catches up when it is shown", async () => {
  const id = await api.sale();
  const document = new EventTarget();
  let looks = 0;
  vi.stubGlobal(
    "document",
    Object.defineProperty(document, "hidden", { get: () => ++looks > 0, configurable: true }),
  );
  onTestFinished(() => vi.unstubAllGlobals());
  const { client, wire } = aLiveClient({ openSocket: null });
  const campaign = watchCampaign(client, id);
  await expect.poll(campaign.held).toBe(0);
  await api.order(id, "ann");
  await expect.poll(() => looks).toBeGreaterThan(0);
  expect(wire.requests).toHaveLength(1);

  Object.defineProperty(document, "hidden", { value: false });
  document.dispatchEvent(new Event("visibilitychange"));

  expect(wire.requests).toHaveLength(2);
  await expect.poll(campaign.held).toBe(1);
});

// With a socket open, orders are polled only every 30 seconds. These must not wait for that.
const withoutThePoll = { timeout: 15_000 };

test.each([
  ["missing", () => undefined],
  ["expired", (sub) => signToken({ sub, exp: 1 })],
])("watching orders refreshes a token that is %s", async (_, tokenOf) => {
  const ann = aPerson();
  const { body: order } = await api.order(await api.sale(), ann);
  const { client } = aLiveClient({ token: tokenOf(ann), refreshToken: () => tokenFor(ann) });

  const orders = watchOrders(client);

  await expect.poll(orders, withoutThePoll).toEqual([`${ann} held`]);
  await api.confirm(order);
  await expect.poll(orders, withoutThePoll).toEqual([`${ann} held`, `${ann} confirmed`]);
});

test("when someone else signs in, the orders told are theirs", async () => {
  const [id, ann, bob] = [await api.sale(), aPerson(), aPerson()];
  const { body: anns } = await api.order(id, ann);
  const { body: bobs } = await api.order(id, bob);
  const { client, isOpen } = aLiveClient({ token: tokenFor(ann) });
  const orders = watchOrders(client);
  await expect.poll(() => isOpen() && orders()).toEqual([`${ann} held`]);

  client.setToken(tokenFor(bob));

  await expect.poll(orders, withoutThePoll).toEqual([`${ann} held`, `${bob} held`]);
  await api.confirm(anns);
  await api.confirm(bobs);
  await expect.poll(orders).toEqual([`${ann} held`, `${bob} held`, `${bob} confirmed`]);
});

test("an answer that was overtaken takes back nothing, even where no event was added", async () => {
  const [id, ann] = [await api.sale(), aPerson()];
  const { body: order } = await api.order(id, ann);
  const { client, wire } = aLiveClient({ token: tokenFor(ann), openSocket: null });
  const notes = [];
  const answerWith = (note) => ({
    status: 200,
    headers: {},
    body: JSON.stringify({ ...order, note }),
  });
  const read = () => client.get("/v1/orders/{no}", { path: { no: order.no } });
  wire.next(loseRequest);
  client.live.watchOrders(({ note }) => notes.push(note));

  wire.next(
    async () => {
      await read();
      return answerWith("old");
    },
    async () => answerWith("new"),
  );
  await read();

  expect(notes).toEqual(["new"]);
});
