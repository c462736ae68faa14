import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { sharedCommands } from "../../src/core/rules/shared-commands.ts";
import { crowd } from "./api.ts";
import { mentions } from "./sql-tap.ts";

/** Runs `count` calls, `width` at a time, so that a sale lasts long enough to be disturbed. */
export async function stream(count, width, call) {
  const results = [];
  let next = 0;
  await crowd(width, async () => {
    while (next < count) {
      const index = next++;
      results[index] = await call(index);
    }
  });
  return results;
}

/** Resends one request after a 202 or a 503, for up to 30 seconds. Its key is the shopper's id. */
export async function insist(api, id, userId) {
  const giveUpAt = performance.now() + 30_000;
  for (;;) {
    const answer = await api.orderOnce(id, userId, { key: userId });
    if (![202, 503].includes(answer.status) || performance.now() > giveUpAt) return answer;
    await sleep(50);
  }
}

export function numbersWon(answers) {
  const won = answers.filter(({ status }) => status === 201);
  return [...new Set(won.map(({ body }) => body.no))].sort();
}

export async function numbersStored(api, id) {
  return (await api.all(`/campaigns/${id}/orders`)).map(({ no }) => no).sort();
}

/** The orders in the store are exactly those that were answered 201, and the audit is clean. */
export async function expectStoredAsTold(api, id, answers) {
  expect(await numbersStored(api, id)).toEqual(numbersWon(answers));
  await api.expectCleanAudit(id);
}

export async function statusOf(api, order) {
  return (await api.admin("GET", `/orders/${order.no}`)).body.status;
}

/** Resolves once every node turns a stranger away without the store having heard of them. */
export async function untilGatesRefuse(api, tap, id) {
  const statements = tap.record();
  async function isRefusedAtGate() {
    const stranger = randomUUID();
    const { status } = await api.order(id, stranger);
    return status >= 400 && !statements.some((statement) => mentions(statement, stranger));
  }
  await expect.poll(() => crowd(api.urls.length, isRefusedAtGate)).not.toContain(false);
}

/** Fills a sale without HTTP, for tests that need many orders and are about something else. */
export async function placeDirectly({ engine }, id, userIds) {
  const campaign = await engine.catalogue.campaign(id);
  const lines = [{ item: "a", quantity: 1 }];
  return stream(userIds.length, 1000, async (index) => {
    const userId = userIds[index];
    const input = { userId, key: userId, digest: "direct", lines, address: null, note: null };
    let outcome = "undecided";
    while (outcome === "undecided") {
      outcome = await engine.submit(campaign, sharedCommands.placeOrder, input, "127.0.0.1");
    }
    expect(outcome).toHaveProperty("result");
    return outcome.result;
  });
}
