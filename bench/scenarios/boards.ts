import { randomInt } from "node:crypto";
import { findItems } from "../../src/store/items.ts";
import { get, longHolds, manage, openCampaign, order } from "../calls.ts";
import { type Load, warmAndMeasure } from "../measure.ts";
import { countOrders } from "../sale.ts";
import { shuffled } from "../shuffled.ts";
import type { Scenario, Turn } from "../turn.ts";

interface Boards {
  readonly count: number;
  readonly tasksEach: number;
  readonly grabsEach: number;
}

const tasksPerPost = 1000;
/** Each task has one of these, and the hall is asked for each in turn. */
const hallTags = ["van", "bike", "night", "cold"];
/** Below this task, a page under one tag would not be full. */
const lowestTask = 120;

/**
 * Orders committed ÷ the time from the first grab to the last answer. A small board would run dry
 * in a moment, so the crowd empties one after another, and every grab wins on either side.
 */
export function grabTasks(boards: Boards): Scenario {
  return async (turn) => {
    const rehearsal = await planGrabs(turn, { count: 8, tasksEach: 1000, grabsEach: 1000 });
    return warmAndMeasure(turn, await planGrabs(turn, boards), rehearsal);
  };
}

/** Pages of 15 to 25 tasks from anywhere in a hall. Even a small board has too many for the cache to be of use. */
export function listTasks(tasks: number): Scenario {
  return async (turn) => {
    const id = await openBoard(turn, tasks, true);
    const ends = await turn.store.read((session) =>
      findItems(session, id, [`task-${lowestTask}`, `task-${tasks}`]),
    );
    const cursors = ends.map(({ position }) => position);
    const filters = ["", ...hallTags.map((tag) => `&tag=${tag}`)];
    const pages = (): Load => ({
      calls: Array.from({ length: 40_000 }, (_, index) => {
        const cursor = randomInt(Math.min(...cursors), Math.max(...cursors));
        const query = `limit=${randomInt(15, 26)}&cursor=${cursor}${filters[index % filters.length]}`;
        return get(`/v1/campaigns/${id}/items?${query}`);
      }),
      statuses: [200],
      // Only a full page has a cursor.
      mustContain: '"nextCursor":"',
    });
    return warmAndMeasure(turn, pages(), pages());
  };
}

async function planGrabs(turn: Turn, { count, tasksEach, grabsEach }: Boards): Promise<Load> {
  const ids: string[] = [];
  while (ids.length < count) ids.push(await openBoard(turn, tasksEach, false));
  const keys = Array.from({ length: tasksEach }, (_, index) => `task-${index + 1}`);
  const calls = ids.flatMap((id) =>
    shuffled(keys)
      .slice(0, grabsEach)
      .map((key) => order(id, key)),
  );
  return { calls, statuses: [201], isFixed: true, countRows: () => countOrders(turn.store, ids) };
}

/** A published board of tasks with one place each, whose keys are `task-1` and onwards. */
async function openBoard(turn: Turn, tasks: number, isTagged: boolean): Promise<string> {
  const id = await openCampaign(turn, { kind: "tasks", ...longHolds, items: [] });
  for (let posted = 0; posted < tasks; posted += tasksPerPost) {
    const items = Array.from({ length: Math.min(tasksPerPost, tasks - posted) }, (_, index) => ({
      key: `task-${posted + index + 1}`,
      name: "Deliver a parcel",
      description: "Two kilometres, up to five kilograms.",
      privateDetails: "The third floor. Ring twice.",
      price: 1800,
      tags: isTagged ? [hallTags[index % hallTags.length]] : [],
    }));
    await manage(turn, `/campaigns/${id}/items`, { items });
  }
  return id;
}
