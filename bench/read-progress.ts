import { execFileSync } from "node:child_process";
import type { Burst } from "./crowd.ts";
import { joinRoom, openRoom } from "./rooms.ts";
import type { Scenario } from "./turn.ts";

/** More than enough to give the answer its full size, which then stays the same however many wait. */
const waiting = 1000;
const warmUpSeconds = 2;

/** Answers a second about how a waiting room is moving. */
export const readProgress: Scenario = async (turn) => {
  const url = await openRoom(turn);
  for (let joined = 0; joined < waiting; joined++) {
    const refusal = await joinRoom(url, turn.crowd.passerBy());
    if (refusal) throw new Error(`Joining the room was refused: ${refusal}`);
  }

  async function read(seconds: number): Promise<Burst> {
    const burst = await turn.crowd.send(url, 0, seconds, "read-progress.lua");
    if (burst.socketErrors > 0 || Object.keys(burst.statuses).join() !== "200") {
      throw new Error(`Every answer should be 200: ${JSON.stringify(burst)}`);
    }
    return burst;
  }

  execFileSync("sync");
  await read(warmUpSeconds);
  const { statuses, seconds, p99Ms } = await read(turn.burstSeconds);
  return { perSecond: (statuses[200] as number) / seconds, p99Ms };
};
