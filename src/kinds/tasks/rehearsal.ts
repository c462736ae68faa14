import { copyOfItem, type Item, maxItemsPerCampaign, type NewItem } from "../../core/item.ts";
import { pause } from "../../ops/rehearsal/crowd/calls.ts";
import {
  confirmOwn,
  eachAlone,
  type Script,
  type Stage,
  takePart,
  type WonOrder,
} from "../../ops/rehearsal/crowd/stage.ts";
import { TurnedDown } from "../../ops/rehearsal/operator-api.ts";
import type { KindRehearsal } from "../../ops/whole-kind.ts";
import { rehearsalLifeHours } from "../../store/discard.ts";
import { pageItemsBackwards } from "../../store/items.ts";
import { isBidding, taskOf } from "./rules/task.ts";
import type { BoardTypes } from "./types.ts";

interface Orders {
  readonly data: readonly (WonOrder & { readonly userId: string })[];
  readonly nextCursor: string | null;
}

const reads = ["/items?limit=20"];
const lookEveryMs = 300;
const tasksAtOnce = 100;

/** A board: everybody grabs one task or bids for one, and winners accept. */
function working(stage: Stage): Script {
  return stage.copy.rules.mode === "bidding" ? bidding(stage) : grabbing(stage);
}

function grabbing(stage: Stage): Script {
  return {
    reads,
    next: eachAlone(stage, async (shopper) => {
      const lines = [{ item: shopper.item.key, quantity: 1 }];
      const order = await takePart<WonOrder>(stage, shopper, "/orders", { lines });
      if (order) await confirmOwn(stage, shopper.token, `${order.no}/accept`);
    }),
  };
}

function bidding(stage: Stage): Script {
  const bidFor = new Set<string>();
  return {
    reads,
    next: eachAlone(stage, async (shopper) => {
      const { key, price } = shopper.item;
      const amount = Math.round(price * (1 - Math.random() / 2));
      const path = `/items/${encodeURIComponent(key)}/bids`;
      if (await takePart(stage, shopper, path, { amount })) bidFor.add(key);
    }),
    async finish(signal): Promise<void> {
      // Were all tasks awarded first, the earliest winners' holds might end before they accept.
      const keys = [...bidFor];
      while (keys.length > 0 && !signal.aborted) {
        const some = keys.splice(0, tasksAtOnce);
        await Promise.all(some.map((key) => award(stage, key, signal)));
        await acceptAwards(stage);
      }
    },
  };
}

/** Ends a task's bidding, and waits for the server to have given out its places. */
async function award({ copy, operator }: Stage, key: string, signal: AbortSignal): Promise<void> {
  const path = `/campaigns/${copy.id}/items/${encodeURIComponent(key)}`;
  for (let aheadMs = 250; ; aheadMs *= 4) {
    const biddingEndsAt = new Date((await operator.serverTime()) + aheadMs).toISOString();
    try {
      await operator.ask("PATCH", path, { biddingEndsAt });
      break;
    } catch (error) {
      // An end must lie ahead, and this one had passed by the time that it was decided.
      if (!(error instanceof TurnedDown && error.status === 400) || aheadMs > 10_000) throw error;
    }
  }
  do await pause(lookEveryMs);
  while (!signal.aborted && !(await operator.hasTakers(copy.id, key)));
}

async function acceptAwards(stage: Stage): Promise<void> {
  const { copy, operator, shoppers } = stage;
  const held = `/campaigns/${copy.id}/orders?status=held&limit=1000`;
  for (let cursor: string | null = "0"; cursor !== null; ) {
    const page: Orders = await operator.ask(
      "GET",
      cursor === "0" ? held : `${held}&cursor=${cursor}`,
    );
    await Promise.all(
      page.data.map(({ no, userId }) =>
        confirmOwn(stage, shoppers.tokenOf(userId), `${no}/accept`),
      ),
    );
    cursor = page.nextCursor;
  }
}

export const boardRehearsal: KindRehearsal<BoardTypes> = {
  script: working,

  claimsFor: ({ rules: { headStart = [] } }, item) => ({
    level: Math.max(0, ...headStart.map(({ minLevel }) => minLevel)),
    tags: item?.task?.tags ?? [],
  }),

  async copy({ engine }, original) {
    const page = { before: Number.MAX_SAFE_INTEGER, limit: maxItemsPerCampaign };
    const newest = await engine.store.read((session) =>
      pageItemsBackwards(session, original.id, page),
    );
    const items = newest.filter((item) => taskOf(item).phase !== "withdrawn").map(copyOfTask);
    return {
      rules: isBidding(original) ? { biddingSeconds: rehearsalLifeHours * 3600 } : undefined,
      items: items.reverse(),
      changes: [
        isBidding(original) && "Bidding ends once the whole crowd has bid.",
        `The newest tasks (${items.length} of ${original.itemCount}) are all open at once.`,
      ],
    };
  },
};

/** Its times, its holders and its private details stay behind. */
function copyOfTask(item: Item): NewItem<BoardTypes> {
  const { tags, workSeconds } = taskOf(item);
  return { ...copyOfItem(item), details: { tags, workSeconds } };
}
