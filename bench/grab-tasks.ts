import { execFileSync } from "node:child_process";
import { openBoard } from "./boards.ts";
import type { Burst } from "./crowd.ts";
import { countOrders, requireCleanAudit } from "./sale.ts";
import type { Scenario, Turn } from "./turn.ts";

interface Boards {
  readonly count: number;
  readonly tasksEach: number;
  readonly grabsEach: number;
}

const warmUp: Boards = { count: 8, tasksEach: 1000, grabsEach: 1000 };

/**
 * Orders committed ÷ the time from the first grab to the last answer. A small board would run dry
 * in a moment, so the crowd empties one after another, and every grab wins on either side.
 */
export function grabTasks(boards: Boards): Scenario {
  return async (turn) => {
    const [rehearsals, ids] = [await openBoards(turn, warmUp), await openBoards(turn, boards)];
    turn.crowd.prepare(0, 1);
    execFileSync("sync");
    const { tokensUsed } = await grab(turn, 0, rehearsals, warmUp);

    const ordersBefore = await countOrders(turn.store);
    const { seconds, p99Ms } = await grab(turn, tokensUsed, ids, boards);
    const orders = (await countOrders(turn.store)) - ordersBefore;
    if (orders !== boards.count * boards.grabsEach) {
      throw new Error(`Every grab was told yes, but ${orders} orders were stored.`);
    }
    for (const id of ids) await requireCleanAudit(turn.store, id);
    return { perSecond: orders / seconds, p99Ms };
  };
}

async function openBoards(turn: Turn, { count, tasksEach }: Boards): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) ids.push(await openBoard(turn, tasksEach, false));
  return ids;
}

async function grab(
  { crowd, url }: Turn,
  firstWorker: number,
  ids: readonly string[],
  { tasksEach, grabsEach }: Boards,
): Promise<Burst> {
  const plan = [`${tasksEach}`, `${grabsEach}`, ...ids];
  const burst = await crowd.sendUntilDone("grab-tasks.lua", url, firstWorker, plan);
  if (burst.socketErrors > 0 || burst.statuses[201] !== ids.length * grabsEach) {
    throw new Error(`Every answer should be 201: ${JSON.stringify(burst)}`);
  }
  return burst;
}
