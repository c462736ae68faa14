import { execFileSync } from "node:child_process";
import { findItems } from "../src/store/items.ts";
import { hallTags, openBoard } from "./boards.ts";
import type { Burst } from "./crowd.ts";
import type { Scenario } from "./turn.ts";

const pages = { warmUp: 3000, measured: 10_000 };
/** Below this task, a page under one tag would not be full. */
const lowestTask = 120;

/** Pages of the hall a second. Even a small board has too many for the cache to be of use. */
export function listTasks(tasks: number): Scenario {
  return async (turn) => {
    const id = await openBoard(turn, tasks, true);
    const ends = await turn.store.read((session) =>
      findItems(session, id, [`task-${lowestTask}`, `task-${tasks}`]),
    );
    const cursors = ends.map(({ position }) => position).sort((first, second) => first - second);

    async function list(count: number): Promise<Burst> {
      const plan = [`${count}`, ...cursors.map(String), ...hallTags];
      const url = `${turn.url}/v1/campaigns/${id}/items`;
      const burst = await turn.crowd.sendUntilDone("list-tasks.lua", url, 0, plan);
      if (burst.socketErrors > 0 || Object.keys(burst.statuses).join() !== "200") {
        throw new Error(`Every answer should be a full page: ${JSON.stringify(burst)}`);
      }
      return burst;
    }

    execFileSync("sync");
    await list(pages.warmUp);
    const { seconds, p99Ms } = await list(pages.measured);
    return { perSecond: pages.measured / seconds, p99Ms };
  };
}
