import fc from "fast-check";
import { expect, onTestFailed, test } from "vitest";
import { LocalWaitingRoomStore } from "../../src/access/fairness/memory/local-waiting-room-store.ts";
import { aWaitingRoomStore, roomAt } from "../support/gate-rig.ts";

const seed = Number(process.env.RUSHGATE_TEST_SEED ?? 1);
const numRuns = Number(process.env.RUSHGATE_TEST_RUNS ?? 20);

const between = (min, max) => fc.integer({ min, max });
const terms = fc.record({
  isAdmitting: fc.constantFrom(true, true, true, false),
  admitPerSecond: between(1, 7),
  passMs: fc.constantFrom(1000, 5000, 20_000),
  headStartMs: fc.constantFrom(0, 2000, 10_000),
  maxPasses: between(0, 6),
  maxNewPasses: between(1, 4),
  maxCalled: between(1, 8),
  maxCalledWhenIdle: between(8, 12),
});
const step = fc.record({
  call: fc.constantFrom("join", "join", "early", "show", "show", "use", "progress", "edit"),
  member: between(1, 12),
  afterMs: fc.constantFrom(1, 1, 1, 50, 333, 1000, 4000),
  terms,
});

test("the room in Redis answers every call as the room in memory does", async () => {
  onTestFailed(() =>
    console.error(
      `To replay: RUSHGATE_TEST_SEED=${seed} RUSHGATE_TEST_RUNS=${numRuns} ` +
        "npx vitest run --project redis test/gate/room-forms.redis.test.ts",
    ),
  );
  const [shared, local] = [await aWaitingRoomStore(), new LocalWaitingRoomStore()];
  const start = Date.UTC(2030, 0, 1);
  let [runs, passes] = [0, 0];

  async function play(first, wasLost, steps) {
    const firstUsedAt = wasLost ? 0 : start;
    const room = { ...roomAt(start), ...first, firstUsedAt, campaignId: `sale-${++runs}` };
    const places = new Map();
    for (const { call, member, afterMs, terms: edited } of steps) {
      Object.assign(room, { now: room.now + afterMs }, call === "edit" && edited);
      const rank = { early: 2 ** 40 - 2 * member, show: places.get(member) }[call] ?? null;
      const [inRedis, inMemory] = await Promise.all(
        [shared(), local].map((memory) => {
          if (call === "use") return memory.usePass(room.campaignId, member, room.now);
          const isVisit = call !== "progress" && call !== "edit";
          return isVisit ? memory.visit(room, { member, rank }) : memory.progress(room);
        }),
      );
      expect(inRedis ?? null).toEqual(inMemory ?? null);
      if (inMemory?.rank && !places.has(member)) places.set(member, inMemory.rank);
      if (inMemory?.passEndsAt) passes += 1;
    }
  }

  const steps = fc.array(step, { maxLength: 200, size: "max" });
  await fc.assert(fc.asyncProperty(terms, fc.boolean(), steps, play), { seed, numRuns });
  expect(passes).toBeGreaterThan(0);
});
