import { afterAll, describe, expect, test, vi } from "vitest";
import { crowd, signToken, tokenFor } from "../support/api.ts";
import { aClient, answerPending, aStorage, codeOf, loseRequest } from "../support/clients.ts";
import { anAddress, buy } from "../support/shorthand.ts";
import { latch } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const [node] = nodes;
const expired = signToken({ sub: "ann", exp: 1 });
const one = buy(["a", 1]);

test.each([
  ["missing", undefined],
  ["expired", expired],
])("a token that is %s is refreshed once for many calls", async (_, token) => {
  const refreshToken = vi.fn(async () => tokenFor("ann"));
  const { client } = aClient(node, { token, refreshToken });

  const results = await crowd(10, () => client.get("/v1/me"));

  expect(results).toMatchObject(Array(10).fill({ data: { userId: "ann" } }));
  expect(refreshToken).toHaveBeenCalledTimes(1);
});

test.each([
  ["gives nothing", () => null],
  ["throws", () => Promise.reject(new Error("The host is down."))],
  ["is not given", undefined],
])("if refreshToken %s, the token is dropped and that is reported", async (_, refreshToken) => {
  const { client } = aClient(node, { token: expired, refreshToken });
  const onChange = vi.fn();
  client.onTokenChange(onChange);

  expect(codeOf(await client.get("/v1/me"))).toBe("unauthenticated");

  expect(client.userId).toBeNull();
  expect(onChange).toHaveBeenCalledTimes(1);
});

test("a fresh token that is refused too ends the call", async () => {
  let exp = 1;
  const refreshToken = () => signToken({ sub: "ann", exp: ++exp });
  const { client, wire } = aClient(node, { token: expired, refreshToken });

  expect(codeOf(await client.get("/v1/me"))).toBe("unauthenticated");
  expect(wire.requests).toHaveLength(2);
});

describe("an order is never repeated as another person", () => {
  test("when the refreshed token is theirs", async () => {
    const id = await api.sale();
    const { client } = aClient(node, { token: expired, refreshToken: () => tokenFor("bob") });

    expect(codeOf(await client.placeOrder(id, one))).toBe("unauthenticated");

    expect(await api.all(`/campaigns/${id}/orders`)).toEqual([]);
  });

  test.each([
    ["in line", answerPending],
    ["waiting to be tried again", loseRequest],
  ])("when they sign in while it is %s", async (_, fault) => {
    const id = await api.sale();
    const { client, wire } = aClient(node, { token: tokenFor("ann") });
    wire.next(fault);
    const onWait = () => client.setToken(tokenFor("bob"));

    await client.placeOrder(id, { ...one, address: anAddress }, { onWait });

    expect((await api.admin("GET", `/campaigns/${id}/orders?userId=bob`)).body.data).toEqual([]);
    expect(client.unansweredOrder(id)).toBeUndefined();
  });

  test("nor does their own tap join it", async () => {
    const id = await api.sale();
    const { client, wire } = aClient(node, { token: tokenFor("ann") });
    const slow = latch();
    wire.next((send) => slow.opened.then(send));
    const anns = client.placeOrder(id, one);
    await expect.poll(() => wire.requests).toHaveLength(1);

    client.setToken(tokenFor("bob"));
    const bobs = client.placeOrder(id, one);
    slow.open();

    expect([await anns, await bobs]).toMatchObject([
      { data: { userId: "ann" } },
      { data: { userId: "bob" } },
    ]);
  });
});

test("a public read carries no credentials, and asks for none", async () => {
  const refreshToken = vi.fn();
  const { client, wire } = aClient(node, { token: expired, refreshToken });

  expect(codeOf(await client.get("/v1/campaigns"))).toBe("ok");

  expect(wire.requests[0].headers).toEqual({});
  expect(refreshToken).not.toHaveBeenCalled();
});

describe("storage", () => {
  test("keeps a token that was set through a reload, until signing out", async () => {
    const storage = aStorage();
    aClient(node, { storage }).client.setToken(tokenFor("张三 ~?>"));

    const { client } = aClient(node, { storage });

    expect(client.userId).toBe("张三 ~?>");
    expect((await client.get("/v1/me")).data.userId).toBe("张三 ~?>");
    client.setToken(null);
    expect(aClient(node, { storage }).client.userId).toBeNull();
  });

  test("never gets a token that was given as an option, or its successor", async () => {
    const storage = aStorage();
    const { client } = aClient(node, {
      storage,
      token: expired,
      refreshToken: () => tokenFor("ann"),
    });

    expect(codeOf(await client.get("/v1/me"))).toBe("ok");

    expect([...storage.entries.values()]).toEqual([client.deviceId]);
  });

  test("keeps the device id, which is sent with an order", async () => {
    const storage = aStorage();
    const { deviceId } = aClient(node, { storage }).client;
    const { client, wire } = aClient(node, { storage, token: tokenFor("ann") });

    await client.placeOrder(await api.sale(), one);

    expect(wire.requests[0].headers["rushgate-device"]).toBe(deviceId);
    expect(aClient(node, { storage: aStorage() }).client.deviceId).not.toBe(deviceId);
  });

  test("that fails is replaced by memory", async () => {
    const fail = () => {
      throw new Error("Storage is switched off.");
    };
    const storage = { getItem: fail, setItem: fail, removeItem: fail };
    const { client, wire } = aClient(node, { storage, retries: 0 });
    const id = await api.sale();
    client.setToken(tokenFor("ann"));
    wire.next(loseRequest);

    const results = [await client.placeOrder(id, one), await client.placeOrder(id, one)];

    expect(results.map(codeOf)).toEqual(["unreachable", "ok"]);
    expect(wire.requests[1].headers).toEqual(wire.requests[0].headers);
    expect(client.unansweredOrder(id)).toBeUndefined();
  });
});
