import { afterAll, expect, test } from "vitest";
import { tokenFor } from "../support/api.ts";
import {
  aClient,
  answerPending,
  aStorage,
  codeOf,
  loseAnswer,
  refuseWith,
} from "../support/clients.ts";
import { bargainSteps, drawSteps } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const { offer, look } = bargainSteps(api);
const { lottery } = drawSteps(api);
const threeChances = { rules: { chancesTotal: 3 } };

const aShopper = (userId, options) => aClient(nodes[0], { token: tokenFor(userId), ...options });

async function chancesOf(client, id) {
  return (await client.get("/v1/campaigns/{id}/chances", { path: { id } })).data.chancesLeft;
}

test("a bargain is started once and helped once, through lost answers and 202s", async () => {
  const id = await offer();
  const [ann, bob] = [aShopper("ann"), aShopper("bob")];
  ann.wire.next(loseAnswer, answerPending);
  bob.wire.next(loseAnswer, answerPending);

  const { data: bargain } = await ann.client.startBargain(id, { item: "a" });
  const { data: help } = await bob.client.helpBargain(bargain.id);

  const mine = await ann.client.get("/v1/campaigns/{id}/bargains", { path: { id } });
  expect(mine.data.data).toHaveLength(1);
  expect(await look(bargain)).toMatchObject({ cutsMade: 1, price: 1000 - help.cut });
  expect(codeOf(await bob.client.helpBargain(bargain.id))).toBe("already_helped");
});

test("a bargain says what it is to whoever reads it, and needs no token", async () => {
  const [ann, bob] = [aShopper("ann").client, aShopper("bob").client];
  const { id } = (await ann.startBargain(await offer(), { item: "a" })).data;
  const { cut } = (await bob.helpBargain(id)).data;
  const read = async (client) => (await client.get("/v1/bargains/{id}", { path: { id } })).data;

  expect(await read(ann)).toMatchObject({ isMine: true, myCut: null });
  expect(await read(bob)).toMatchObject({ isMine: false, myCut: cut });
  expect(await read(aClient(nodes[0]).client)).toMatchObject({ isMine: false, myCut: null });
});

test("an unanswered start stores no address, and another address cannot start a second", async () => {
  const [id, storage] = [await offer(), aStorage()];
  const { client, wire } = aShopper("ann", { storage, retries: 0 });
  const address = { recipient: "Ann", phone: "13800138000", city: "Hangzhou", street: "Tea St" };
  wire.next(loseAnswer);

  expect(codeOf(await client.startBargain(id, { item: "a", address }))).toBe("unreachable");

  expect([...storage.entries.values()].join()).not.toContain("Tea St");
  expect(codeOf(await client.startBargain(id, { item: "a" }))).toBe("key_reused");
});

test("taps during a draw join it, and the next draw is a new one", async () => {
  const id = await lottery(threeChances);
  const { client, wire } = aShopper("ann");
  const reasons = [];
  wire.next(answerPending);

  const onWait = ({ reason }) => reasons.push(reason);
  const taps = await Promise.all([client.draw(id), client.draw(id, { onWait })]);

  expect(taps.map(({ data }) => data.number)).toEqual([1, 1]);
  expect(reasons).toEqual(["pending"]);
  expect((await client.draw(id)).data).toMatchObject({ number: 2, chancesLeft: 1 });
});

test("a draw whose answer was lost is shown after a reload, and spends one chance", async () => {
  const [id, storage] = [await lottery(threeChances), aStorage()];
  const before = aShopper("ann", { storage, retries: 0 });
  before.wire.next(loseAnswer);
  expect(codeOf(await before.client.draw(id))).toBe("unreachable");

  const { client, wire } = aShopper("ann", { storage, retries: 0 });
  expect(aShopper("bob", { storage }).client.hasUnansweredDraw(id)).toBe(false);
  // Being turned away says nothing of the first try.
  wire.next(refuseWith(429, "rate_limited"));
  expect(codeOf(await client.draw(id))).toBe("rate_limited");
  expect(client.hasUnansweredDraw(id)).toBe(true);

  expect((await client.draw(id)).data.number).toBe(1);
  expect(client.hasUnansweredDraw(id)).toBe(false);
  expect(await chancesOf(client, id)).toBe(2);
});

test("a refused draw is answered, and signing out forgets one that is not", async () => {
  const [id, storage] = [await lottery({ rules: { chancesTotal: 0 } }), aStorage()];
  const { client, wire } = aShopper("ann", { storage, retries: 0 });

  expect(codeOf(await client.draw(id))).toBe("no_chances");
  expect(client.hasUnansweredDraw(id)).toBe(false);

  wire.next(loseAnswer);
  await client.draw(id);
  client.signOut();
  expect(aShopper("ann", { storage }).client.hasUnansweredDraw(id)).toBe(false);
});

test("a draw under the caller's own key repeats its result", async () => {
  const id = await lottery(threeChances);
  const { client } = aShopper("ann");

  const first = await client.draw(id, { key: "mine" });

  expect(await client.draw(id, { key: "mine" })).toEqual(first);
  expect(await chancesOf(client, id)).toBe(2);
});
