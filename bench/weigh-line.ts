import { RoomTokens } from "../src/access/fairness/room-tokens.ts";
import type { Room, WaitingRoomStore } from "../src/access/fairness/waiting-room-store.ts";
import { shopperId } from "./crowd.ts";

const people = 1_000_000;
const peopleAtOnce = 500;

const unopenedRoom: Room = {
  campaignId: "benchmark",
  now: Date.now(),
  firstUsedAt: Date.now(),
  isAdmitting: false,
  admitPerSecond: 50,
  passMs: 120_000,
  headStartMs: 10_000,
  maxPasses: 200,
  maxNewPasses: 100,
  maxCalled: 500,
  maxCalledWhenIdle: 500,
};

/** Fills a line, and answers how many bytes it grew by for each person. */
export async function weighLine(
  memory: WaitingRoomStore,
  bytesInUse: () => Promise<number>,
): Promise<number> {
  const tokens = new RoomTokens("benchmark");
  const before = await bytesInUse();
  for (let joined = 0; joined < people; joined += peopleAtOnce) {
    const visits = Array.from({ length: peopleAtOnce }, (_, index) => {
      const userId = shopperId(`waiting ${joined + index}`);
      const { member, earlyRank } = tokens.earlyRankOf(unopenedRoom.campaignId, userId);
      return memory.visit(unopenedRoom, { member, rank: earlyRank });
    });
    await Promise.all(visits);
  }
  const after = await bytesInUse();
  const { waiting } = await memory.progress(unopenedRoom);
  if (waiting !== people) throw new Error(`${waiting} of ${people} people are waiting.`);
  return (after - before) / people;
}
