import Type, { type Static } from "typebox";
import type { Campaign } from "../../core/campaign.ts";
import { type Item, maxStock } from "../../core/item.ts";
import type { Order } from "../../core/order.ts";
import {
  checked,
  choice,
  fields,
  InstantIn,
  InstantOut,
  integer,
  iso,
  isoOrNull,
  Money,
  named,
  nullable,
  orNull,
  Seconds,
  StockCountsOut,
  text,
} from "../../schemas/fields.ts";
import { guarded } from "../../schemas/guarded.ts";
import type { Condition } from "../../schemas/unused-settings.ts";
import type { OwnBid } from "./own-bids.ts";
import type { Bid } from "./rules/bid.ts";
import { bidStatuses } from "./rules/bid-status.ts";
import { defaultBoardRules } from "./rules/defaults.ts";
import {
  appearanceOf,
  endOf,
  isBidding,
  isTag,
  maxTags,
  modes,
  phases,
  rulesOf,
  type Task,
  tagRule,
  taskOf,
} from "./rules/task.ts";
import { ways, workOf } from "./rules/work.ts";

const Tag = checked(text(1, 32), isTag, tagRule);

export const boardRules = {
  mode: Type.Optional(choice(modes)),
  headStart: Type.Optional(
    Type.Array(
      fields({ minLevel: integer(-1_000_000, 1_000_000), seconds: integer(0, 365 * 86_400) }),
      {
        maxItems: 20,
        description: "For `priority`: levels below `minLevel` wait that long after a task appears.",
      },
    ),
  ),
  biddingSeconds: Type.Optional(
    integer(1, 365 * 86_400, { description: "For `bidding`. 300 by default." }),
  ),
  regrab: Type.Optional(
    Type.Boolean({
      description: "A worker may take again a task that they lost. False by default.",
    }),
  ),
  coolDown: Type.Optional(
    nullable({
      ...fields({ drops: integer(1, 100), withinSeconds: Seconds, seconds: Seconds }),
      description:
        "After that many drops, a worker waits. By default, six hours after three in a day. Null: never.",
    }),
  ),
  staleSeconds: Type.Optional(
    orNull(Seconds, {
      description:
        "Accepted work with no deadline is stale after this long. A day by default. Null: never.",
    }),
  ),
  bidsPerDay: Type.Optional(
    orNull(integer(1, maxStock), {
      description: `For \`bidding\`: the tasks that one person may bid for in a day. ${defaultBoardRules.bidsPerDay} by default. Null: no limit.`,
    }),
  ),
};

export const taskFields = {
  privateDetails: Type.Optional(text(0, 2000, { description: "Only its holder sees these." })),
  tags: Type.Optional(
    Type.Array(Tag, { maxItems: maxTags, description: "A worker's token must carry them all." }),
  ),
  appearsAt: Type.Optional(orNull(InstantIn)),
  grabUntil: Type.Optional(
    orNull(InstantIn, {
      description: "The last time to grab. With bidding, it is when bidding closes.",
    }),
  ),
  deadline: Type.Optional(orNull(InstantIn)),
  workSeconds: Type.Optional(
    orNull(Seconds, { description: "A deadline that counts from accepting." }),
  ),
};

export const taskEditFields = {
  ...taskFields,
  biddingEndsAt: Type.Optional(
    Type.String({ ...InstantIn, description: "Extends the bidding, or starts it again." }),
  ),
};

/** A task's own fields, as the rules want them. */
export function readTaskFields(sent: Static<Type.TObject<typeof taskEditFields>>): Partial<Task> {
  const { privateDetails, workSeconds, tags, ...times } = sent;
  const others = Object.entries({ privateDetails, workSeconds, tags: tags && [...new Set(tags)] });
  return Object.fromEntries([
    ...Object.entries(times).map(([name, time]) => [name, time && Date.parse(time)]),
    ...others.filter(([, value]) => value !== undefined),
  ]);
}

export const hallFilters = { tag: Type.Optional(Tag) };
export const adminHallFilters = { only: Type.Optional(choice(["open", "left_over"])) };

export const TaskOut = Type.Object(
  {
    phase: choice(phases),
    tags: Type.Array(Type.String()),
    appearsAt: Type.String({ format: "date-time", description: "Never before the board opened." }),
    grabUntil: nullable(InstantOut),
    endsAt: nullable(
      Type.String({ format: "date-time", description: "When grabbing or bidding ends." }),
    ),
    deadline: nullable(InstantOut),
    workSeconds: nullable(Type.Integer()),
    privateDetails: Type.Optional(
      guarded(
        "tasks:private",
        Type.String({ description: "For its holder, and `tasks:private`." }),
      ),
    ),
  },
  { title: "Task", description: "On a board." },
);

export function presentTask(
  board: Campaign,
  item: Item,
  isTrusted: boolean,
): Static<typeof TaskOut> {
  const task = taskOf(item);
  const end = endOf(board, task);
  return {
    phase: task.phase,
    tags: [...task.tags],
    appearsAt: iso(appearanceOf(board, task)),
    grabUntil: isoOrNull(task.grabUntil),
    endsAt: Number.isFinite(end) ? iso(end) : null,
    deadline: isoOrNull(task.deadline),
    workSeconds: task.workSeconds,
    privateDetails: isTrusted ? task.privateDetails : undefined,
  };
}

export const BoardOut = Type.Object(
  {
    stock: StockCountsOut,
    openTasks: Type.Integer(),
    hallVersion: Type.Integer({ description: "When it changes, read the hall again." }),
  },
  { title: "Board", description: "For a board." },
);

const originFields = {
  name: nullable(Type.String()),
  channel: nullable(Type.String()),
  device: nullable(Type.String()),
};

export const WorkOut = Type.Object(
  {
    way: choice(ways),
    ...originFields,
    deadline: nullable(InstantOut),
    staleSince: nullable(
      Type.String({ format: "date-time", description: "Null unless the work is stale." }),
    ),
    taskChangedAt: nullable(
      Type.String({ format: "date-time", description: "When this moves, read the task again." }),
    ),
    submissions: Type.Array(
      Type.Object({
        at: InstantOut,
        note: nullable(Type.String()),
        picture: nullable(Type.String()),
        rejection: nullable(Type.String({ description: "Why it was sent back, if it was." })),
      }),
    ),
    releaseReason: nullable(Type.String()),
  },
  { title: "Work", description: "On a board." },
);

export function presentWork(order: Order): Static<typeof WorkOut> | undefined {
  const work = workOf(order);
  if (!work) return undefined;
  const { way, name = null, channel = null, device = null, releaseReason = null } = work;
  const submissions = work.submissions.map((submission) => ({
    ...submission,
    at: iso(submission.at),
  }));
  return {
    way,
    name,
    channel,
    device,
    releaseReason,
    submissions,
    deadline: isoOrNull(work.deadline),
    staleSince: isoOrNull(work.staleSince ?? null),
    taskChangedAt: isoOrNull(work.taskChangedAt ?? null),
  };
}

export const BidOut = named("Bid", {
  id: Type.String(),
  campaignId: Type.String(),
  item: Type.String(),
  userId: Type.String(),
  amount: Money,
  ...originFields,
  createdAt: InstantOut,
});

export function presentBid({
  id,
  campaignId,
  item,
  userId,
  amount,
  at,
  origin,
}: Bid): Static<typeof BidOut> {
  const { name = null, channel = null, device = null } = origin;
  return { id, campaignId, item, userId, amount, name, channel, device, createdAt: iso(at) };
}

export const OwnBidOut = named("OwnBid", {
  ...BidOut.properties,
  status: {
    ...choice(bidStatuses),
    description:
      "`open` waits for the close. `standby` lost, and can win if a place comes free. " +
      "`over_reward` cannot win while the reward is below it. The others are final.",
  },
  taskName: Type.String(),
  reward: Type.Integer({ description: "The task's, as it is now." }),
});

export function presentOwnBid(bid: OwnBid): Static<typeof OwnBidOut> {
  const { status, task } = bid;
  return { ...presentBid(bid), status, taskName: task.name, reward: task.price };
}

export const boardConditions: readonly Condition[] = [
  {
    field: "rules.headStart",
    message: "is only for the mode priority",
    isHonoured: (board) =>
      rulesOf(board).mode === "priority" || rulesOf(board).headStart?.length === 0,
  },
  { field: "rules.biddingSeconds", message: "is only for the mode bidding", isHonoured: isBidding },
  { field: "rules.bidsPerDay", message: "is only for the mode bidding", isHonoured: isBidding },
];
