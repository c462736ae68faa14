import { afterAll, expect, test } from "vitest";
import { tokenFor } from "../support/api.ts";
import { aClient, answerPending, aStorage, codeOf, loseAnswer } from "../support/clients.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack({ challengeWork: "5000" });
afterAll(stop);

const aShopper = (userId, options) => aClient(nodes[0], { token: tokenFor(userId), ...options });
const soldOut = { stock: 0, waitlist: { offerSeconds: 600 } };
const one = { item: "a", quantity: 1 };

test("taps, a lost answer and a 202 make one entry, which can be withdrawn and made again", async () => {
  const id = await api.sale(soldOut);
  const { client, wire } = aShopper("ann");
  wire.next(loseAnswer, answerPending);

  const [first, second] = await Promise.all([client.enter(id, one), client.enter(id, one)]);

  expect(second).toEqual(first);
  expect((await client.myEntries(id)).data).toEqual([{ ...first.data, place: 1 }]);
  wire.next(loseAnswer);
  expect((await client.withdrawEntry(first.data)).data.status).toBe("withdrawn");
  expect((await client.enter(id, one)).data.id).not.toBe(first.data.id);
});

test("an entry whose answer was lost is found after a reload, and its address is not stored", async () => {
  const [id, storage] = [await api.sale(soldOut), aStorage()];
  const address = { recipient: "Ann", phone: "13800138000", city: "Hangzhou", street: "Tea St" };
  const before = aShopper("ann", { storage, retries: 0 });
  before.wire.next(loseAnswer);
  expect(codeOf(await before.client.enter(id, { ...one, address }))).toBe("unreachable");
  expect([...storage.entries.values()].join()).not.toContain("Tea St");

  const { client } = aShopper("ann", { storage });

  expect(codeOf(await client.enter(id, { ...one, address }))).toBe("ok");
  expect((await client.myEntries(id)).data).toHaveLength(1);
});

test("entering solves the campaign's challenge", async () => {
  const id = await api.sale({ ...soldOut, challenge: { when: "always" } });
  const reasons = [];

  const entered = await aShopper("ann").client.enter(id, one, {
    onWait: ({ reason }) => reasons.push(reason),
  });

  expect([codeOf(entered), ...reasons]).toEqual(["ok", "challenge_required"]);
});

test("a reminder is set, read and removed through lost answers", async () => {
  const id = await api.sale({ opensAt: new Date(Date.now() + 3_600_000).toISOString() });
  const { client, wire } = aShopper("ann");

  wire.next(loseAnswer);
  expect((await client.setReminder(id)).data).toEqual({ rounds: [0], registered: true });
  expect((await client.myReminder(id)).data.rounds).toEqual([0]);
  wire.next(loseAnswer);
  expect((await client.removeReminder(id)).data).toEqual({ rounds: [], registered: false });
});
