import { randomBytes } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import { LocalWaitingRoomStore } from "../../src/access/fairness/memory/local-waiting-room-store.ts";
import { RedisWaitingRoomStore } from "../../src/access/fairness/redis/redis-waiting-room-store.ts";
import { commandLifeMs } from "../../src/engine/gate/gate.ts";
import { MemoryGate } from "../../src/engine/gate/memory/memory-gate.ts";
import { RedisGate } from "../../src/engine/gate/redis/redis-gate.ts";
import { BatchQueue } from "../../src/engine/writer/batch-queue.ts";
import { RedisLink } from "../../src/runtime/redis/redis-link.ts";
import { noRateLimits } from "./api.ts";
import { startRedis } from "./services.ts";
import { latch } from "./sql-tap.ts";
import { stackName } from "./stack.ts";

async function redisForTest() {
  if (stackName !== "redis") return undefined;
  const redis = await startRedis();
  onTestFinished(redis.stop);
  return redis;
}

function createGate(redis, runBatch) {
  const writer = new BatchQueue(runBatch);
  if (!redis) return new MemoryGate(writer);
  return new RedisGate(writer, {
    url: redis.url,
    timeoutMs: 10_000,
    installationId: randomBytes(6).toString("hex"),
    isWorker: true,
    clock: { now: Date.now },
    log: pino({ level: "silent" }),
  });
}

export const openTerms = { status: "published", opensAt: null, closesAt: null, perUserLimit: null };

export function anItem(fields) {
  return { key: "a", available: 10, held: 0, perUserLimit: null, ...fields };
}

/** This stack's gate, with no store behind it: batches wait until the test says what to answer. */
class GateRig {
  /** Every batch's commands, as it is handed over. */
  batches = [];
  /** Whether the gate is re-based before each request, as a node's timer would do. */
  isKeptFresh = true;
  #version = 0;
  #answering = latch();
  #outcomeOf;

  constructor(redis) {
    this.gate = createGate(redis, async ({ commands }) => {
      this.batches.push(commands);
      await this.#answering.opened;
      return commands.map(this.#outcomeOf);
    });
  }

  get commands() {
    return this.batches.flat();
  }

  /** Decides the waiting batch and all later ones. By default each command wins its own key. */
  answer(outcomeOf = ({ input }) => ({ result: input.key })) {
    this.#outcomeOf = outcomeOf;
    this.#answering.open();
  }

  /** Keeps later batches waiting again. */
  stall() {
    this.#answering = latch();
  }

  /** Sends the next version, unless `update` names others. */
  async rebase(update) {
    const { since = this.#version, version = since + 1, latest = version } = update;
    const whole = {
      campaignId: "sale",
      history: [["first", latest]],
      items: [],
      usersWithResult: [],
      ...update,
      since,
      version,
      latest,
    };
    this.#version = await this.gate.rebase(whole);
    return this.#version;
  }

  /** Resolves with the outcome. */
  async submit(
    userId,
    { key = userId, digest = "same", quantity = 1, pendingRefusal, ...request } = {},
  ) {
    const now = request.now ?? Date.now();
    return this.gate.submit({
      campaignId: "sale",
      rateLimits: noRateLimits,
      address: "192.0.2.1",
      now,
      stockNeeded: [{ item: "a", quantity }],
      command: {
        type: "placeOrder",
        input: { userId, key, digest },
        deadline: now + commandLifeMs,
        pendingRefusal,
      },
      ...request,
    });
  }

  /** Resolves once the gate has judged all that was submitted: Redis runs scripts in order. */
  async flush() {
    await nextTurn();
    await this.gate.rebase({
      campaignId: "no-sale",
      since: 0,
      version: 0,
      latest: 0,
      history: [],
      items: [],
      usersWithResult: [],
    });
    await nextTurn();
  }

  /** What the gate itself says: a refusal's code, or "queued". */
  async ask(userId, request) {
    if (this.isKeptFresh) await this.rebase({ version: this.#version });
    const outcome = await Promise.race([this.submit(userId, request), this.flush()]);
    return outcome?.refusal?.code ?? "queued";
  }
}

/** A gate that has never been re-based. */
export async function aColdGate() {
  const rig = new GateRig(await redisForTest());
  await rig.gate.start();
  onTestFinished(() => {
    rig.answer();
    return rig.gate.stop();
  });
  return rig;
}

/** A gate at version 1 of an open sale, whose one item is "a" unless `items` is given. */
export async function aGate({ terms, items, usersWithResult = [], ...item } = {}) {
  const rig = await aColdGate();
  await rig.rebase({
    terms: { ...openTerms, ...terms },
    items: items ?? [anItem(item)],
    usersWithResult,
  });
  return rig;
}

/**
 * Gives a function that returns this stack's `WaitingRoomStore`. On Redis it returns a new one each time,
 * because a store whose script failed would fall back to local memory, and hide the failure.
 */
export async function aWaitingRoomStore() {
  const redis = await redisForTest();
  if (!redis) {
    const memory = new LocalWaitingRoomStore();
    return () => memory;
  }
  const link = new RedisLink({ url: redis.url, timeoutMs: 10_000 }, pino({ level: "silent" }));
  await link.open({ unused: () => {} });
  onTestFinished(() => link.close());
  const installationId = randomBytes(6).toString("hex");
  return () => new RedisWaitingRoomStore(link, installationId);
}

/** An open room at its first use, in which no limit is near. */
export function roomAt(now) {
  return {
    campaignId: "sale",
    now,
    firstUsedAt: now,
    isAdmitting: true,
    admitPerSecond: 1000,
    passMs: 60_000,
    headStartMs: 0,
    maxPasses: 1000,
    maxNewPasses: 1000,
    maxCalled: 200,
    maxCalledWhenIdle: 100_000,
  };
}
