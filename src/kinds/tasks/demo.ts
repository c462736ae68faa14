import type { Instant } from "../../core/campaign.ts";
import { defaultItemTerms, type Item, type NewItem } from "../../core/item.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import type { Services } from "../../http/services.ts";
import { publishSamples, type Sample } from "../../ops/demo/sample.ts";
import type { Demo } from "../../ops/whole-kind.ts";
import { type Routine, startRoutine } from "../../runtime/routine.ts";
import { listCampaigns } from "../../store/campaigns.ts";
import { findItems } from "../../store/items.ts";
import { type SampleBoard, sampleBoards } from "./demo-tasks.ts";
import { taskOf } from "./rules/task.ts";

/** A board never gets more samples than this, however many are taken. */
const maxSamples = 500;
const keys = Array.from({ length: maxSamples }, (_, index) => `sample-${index + 1}`);

/** The times of a task that appears now, beside `nth` others. */
function roundOf(sample: SampleBoard, nth: number, now: number): NewItem["details"] {
  const end = sample.rules.mode === "bidding" ? "biddingEndsAt" : "grabUntil";
  return { appearsAt: now, [end]: now + sample.secondsOpen(nth) * 1000 };
}

function newTask(sample: SampleBoard, index: number, round: NewItem["details"]): NewItem[] {
  // A guest cannot take a task with tags, so repeats of those would in time fill the board.
  const choice = sample.tasks.filter(({ tags }) => !tags || index < sample.tasks.length);
  const [key, task] = [keys[index], choice[index % choice.length]];
  if (!key || !task) return [];
  const { privateDetails, tags = [], stock = 1, ...terms } = task;
  const details = { privateDetails, tags, workSeconds: sample.workSeconds, ...round };
  return [{ ...defaultItemTerms, ...terms, key, stock, details }];
}

function sampleOf(board: SampleBoard, now: Instant): Sample {
  const { title, description, rules, picture, open } = board;
  const tasks = Array.from({ length: open }, (_, nth) =>
    newTask(board, nth, roundOf(board, nth, now)),
  );
  return {
    ...{ kind: "tasks", title, description, rules, pictures: [picture] },
    ...{ currency: "CNY", timeZone: "Asia/Shanghai", holdSeconds: 120, perUserLimit: 3 },
    items: tasks.flat(),
  };
}

/** A task that nobody took is offered again, so a demo that is left running does not grow. */
async function topUp({ engine }: Services, id: string, sample: SampleBoard): Promise<void> {
  const posted = await engine.store.read((session) => findItems(session, id, keys));
  const free = (phase: string): Item[] =>
    posted.filter((item) => item.available > 0 && taskOf(item).phase === phase);
  const unwanted = free("ended").filter(({ dueAt }) => dueAt === null);
  let count = posted.length;
  for (let nth = free("open").length; nth < sample.open; nth++) {
    const details = roundOf(sample, nth, engine.clock.now());
    const again = unwanted.shift();
    if (again) await engine.manage(id, sharedCommands.editItem, { key: again.key, details });
    else if (count < maxSamples)
      await engine.manage(id, sharedCommands.addItems, {
        items: newTask(sample, count++, details),
      });
  }
}

/** Keeps a few tasks open on each sample board, until it is paused, closed or renamed. */
function keepBoardsBusy(node: Services): Routine {
  return startRoutine({ name: "posting sample tasks", pauseMs: 3000, log: node.log }, async () => {
    const all = await node.engine.store.read((session) => listCampaigns(session, { limit: 1000 }));
    for (const sample of sampleBoards) {
      const board = all.findLast(({ title }) => title === sample.title);
      if (board?.status === "published") await topUp(node, board.id, sample);
    }
  });
}

export const demo: Demo = {
  seed: (node, existing) =>
    publishSamples(
      node,
      existing,
      sampleBoards.map((board) => sampleOf(board, node.engine.clock.now())),
    ),
  start: keepBoardsBusy,
};
