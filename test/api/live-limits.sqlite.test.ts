import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { crowd, signToken, tally, tokenFor, verdict } from "../support/api.ts";
import { behindProxy, fromNewAddress } from "../support/operators.ts";
import { buy, item } from "../support/shorthand.ts";
import { stackForTest } from "../support/sites.ts";
import { tryToConnect, watchLive } from "../support/sockets.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack(behindProxy);
afterAll(stop);

const [node] = nodes;

test("past its number of sockets a node answers 503, until one closes", async () => {
  const small = await stackForTest({ maxSockets: "3" });

  const answers = await crowd(5, () => tryToConnect(small.nodes[0]));

  expect(tally(answers)).toEqual({ 101: 3, "503 busy": 2 });
  expect((await small.api.send("GET", "/v1/campaigns")).status).toBe(200);
  answers.find(({ socket }) => socket).socket.terminate();
  await expect.poll(async () => verdict(await tryToConnect(small.nodes[0]))).toBe("101");
  expect(answers.find(({ status }) => status === 503).headers).toHaveProperty("retry-after");
});

test("a crowd at one address gets half of a node's sockets, and others still get theirs", async () => {
  const [shared] = (await stackForTest({ ...behindProxy, maxSockets: "500" })).nodes;
  const headers = fromNewAddress();

  const answers = await crowd(252, () => tryToConnect(shared, { headers }));

  expect(tally(answers)).toEqual({ 101: 250, "503 busy": 2 });
  expect(verdict(await tryToConnect(shared, { headers: fromNewAddress() }))).toBe("101");
});

test("a client that stops reading is dropped, and one that reads is not", async () => {
  const small = await stackForTest({ maxSockets: "2" });
  const items = Array.from({ length: 100 }, (_, index) =>
    item(`item-${index}`, { description: "字".repeat(2000) }),
  );
  const id = await small.api.sale({ items });
  const [slow, quick] = await crowd(2, () => watchLive(small.nodes[0], [id]));

  slow.socket.pause();
  // Each time that it asks again it is sent 600 KB, which soon fills the kernel's buffers.
  for (let time = 0; time < 45; time++) {
    for (const campaignIds of [[], [id]]) slow.socket.send(JSON.stringify({ campaignIds }));
  }

  // Well before an unanswered ping would have had it dropped.
  await expect
    .poll(async () => verdict(await tryToConnect(small.nodes[0])), { timeout: 15_000 })
    .toBe("101");
  await small.api.admin("POST", `/campaigns/${id}/pause`);
  await expect.poll(() => quick.heard("campaign").length).toBe(2);
});

describe("every 20 seconds", () => {
  async function aNodeWithMovableBeats() {
    vi.useFakeTimers({ toFake: ["setInterval"] });
    const stack = await stackForTest();
    const beats = vi.getTimerCount();
    onTestFinished(() => vi.useRealTimers());
    expect(beats).toBeGreaterThan(0);
    return stack.nodes[0];
  }

  test("a client hears a heartbeat, and is dropped if it did not answer the last ping", async () => {
    const beating = await aNodeWithMovableBeats();
    const [alive, dead] = [
      await tryToConnect(beating),
      await tryToConnect(beating, { autoPong: false }),
    ];

    for (let beat = 0; beat < 2; beat++) {
      vi.advanceTimersByTime(20_000);
      await alive.flush();
      await alive.flush();
    }

    await dead.closed;
    expect(alive.heard("heartbeat")).toHaveLength(2);
  });

  test("a token is checked again, and reported once it has expired", async () => {
    const live = await tryToConnect(await aNodeWithMovableBeats());
    await live.want([], signToken({ sub: "ann", exp: Math.floor(Date.now() / 1000) + 600 }));
    expect(live.heard("unauthenticated")).toEqual([]);
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 700_000);

    vi.advanceTimersByTime(20_000);

    later.mockRestore();
    await live.flush();
    expect(live.heard("unauthenticated")).toMatchObject([
      { detail: expect.stringMatching(/expired/) },
    ]);
  });
});

test.each([
  ["is not JSON", "hello", 1008],
  ["is null", "null", 1008],
  ["is bytes", Buffer.from([0xff, 0]), 1008],
  ["names no campaigns", "{}", 1008],
  ["names eleven", JSON.stringify({ campaignIds: Array(11).fill("a") }), 1008],
  ["has a number for a token", '{"campaignIds":[],"token":7}', 1008],
  [
    "is huge",
    JSON.stringify({ campaignIds: ["a".repeat(100_000)] }),
    expect.toBeOneOf([1006, 1009]),
  ],
])("a message that %s closes that socket alone", async (_, message, code) => {
  const id = await api.sale();
  const [rude, polite] = await crowd(2, () => tryToConnect(node));

  rude.socket.send(message);

  expect(await rude.closed).toEqual(code);
  await polite.want([id]);
  await expect.poll(() => polite.heard("campaign")).toHaveLength(1);
});

test("a flood of good messages closes the socket", async () => {
  const live = await tryToConnect(node);

  for (let time = 0; time < 500; time++) live.socket.send('{"campaignIds":[]}');

  expect(await live.closed).toBe(1008);
});

test("no other path is a socket", async () => {
  expect(verdict(await tryToConnect(node, { path: "/v1/orders" }))).toBe("404 not_found");
});

test("a node stops though sockets are open, and closes them", async () => {
  const stack = await stackForTest();
  const id = await stack.api.sale();
  const [reading, stalled] = await crowd(2, () => watchLive(stack.nodes[0], [id], tokenFor("ann")));
  stalled.socket.pause();

  await stack.nodes[0].stop();

  expect(await reading.closed).toBeOneOf([1001, 1006]);
});

test("orders that offer to upgrade to h2c are served as usual, on one connection", async () => {
  const id = await api.sale();
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());

  for (const userId of ["ann", "bob"]) {
    const headers = {
      connection: "Upgrade, HTTP2-Settings",
      upgrade: "h2c",
      "http2-settings": "AAMAAABkAAQAAP__",
      authorization: `Bearer ${tokenFor(userId)}`,
      "idempotency-key": "key",
      "content-type": "application/json",
    };
    const sent = request(`${node.url}/v1/campaigns/${id}/orders`, {
      method: "POST",
      agent,
      headers,
    });
    const [response] = await once(sent.end(JSON.stringify(buy(["a", 1]))), "response");
    expect(await json(response)).toMatchObject({ userId, status: "held" });
    expect(sent.reusedSocket).toBe(userId === "bob");
  }
});
