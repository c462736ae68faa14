import type { Logger } from "pino";
import type { Engine } from "../../engine/engine.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { type Routine, startRoutine } from "../../runtime/routine.ts";
import type { Fairness } from "./admission-control.ts";
import { Blocklist } from "./blocklist.ts";
import { altcha } from "./challenges/altcha.ts";
import { Challenges } from "./challenges/challenges.ts";
import { geetest } from "./challenges/geetest.ts";
import { TrafficStats } from "./traffic-stats.ts";
import type { WaitingRoomStore } from "./waiting-room-store.ts";
import { WaitingRooms } from "./waiting-rooms.ts";

export function createFairness(
  engine: Engine,
  memory: WaitingRoomStore,
  settings: Settings,
  secret: string,
  log: Logger,
): Fairness {
  const { geetestId: id, geetestKey: key, geetestUrl: url } = settings;
  const proofsOfWork = new Challenges(altcha(secret, settings.challengeWork), memory);
  return {
    memory,
    blocklist: new Blocklist(engine.store),
    rooms: new WaitingRooms(engine, memory, secret),
    challenges: id && key ? new Challenges(geetest({ id, key, url }, log), memory) : proofsOfWork,
    proofsOfWork,
    trafficStats: new TrafficStats(engine.eventBus),
  };
}

/** Resolves once the blocks are in force, which must be before the node listens. */
export async function startFairness(
  { blocklist, trafficStats }: Fairness,
  { clock }: Engine,
  log: Logger,
): Promise<Routine[]> {
  await blocklist.refresh();
  return [
    startRoutine({ name: "reading the blocklist", pauseMs: 500, log }, () => blocklist.refresh()),
    startRoutine({ name: "sharing who is noisiest", pauseMs: 1000, log }, async () =>
      trafficStats.publish(clock.now()),
    ),
  ];
}
