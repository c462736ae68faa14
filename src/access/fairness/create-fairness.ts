import type { Logger } from "pino";
import type { Engine } from "../../engine/engine.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { type Routine, startRoutine } from "../../runtime/routine.ts";
import { Blocklist } from "./blocklist.ts";
import { altcha } from "./challenges/altcha.ts";
import { Challenges } from "./challenges/challenges.ts";
import { geetest } from "./challenges/geetest.ts";
import type { CrowdMemory } from "./crowd-memory.ts";
import type { Fairness } from "./doorkeeper.ts";
import { Noise } from "./noise.ts";
import { WaitingRooms } from "./waiting-rooms.ts";

export function createFairness(
  engine: Engine,
  memory: CrowdMemory,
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
    noise: new Noise(engine.newswire),
  };
}

/** Resolves once the blocks are in force, which must be before the node listens. */
export async function startFairness(
  { blocklist, noise }: Fairness,
  { clock }: Engine,
  log: Logger,
): Promise<Routine[]> {
  await blocklist.refresh();
  return [
    startRoutine({ name: "reading the blocklist", pauseMs: 500, log }, () => blocklist.refresh()),
    startRoutine({ name: "sharing who is noisiest", pauseMs: 1000, log }, async () =>
      noise.publish(clock.now()),
    ),
  ];
}
