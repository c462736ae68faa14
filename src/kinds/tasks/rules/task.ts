import type { Campaign, Instant } from "../../../core/campaign.ts";
import type { Change } from "../../../core/change.ts";
import type { Item } from "../../../core/item.ts";
import type { BoardTypes } from "../types.ts";
import { defaultBoardRules } from "./defaults.ts";

export const modes = ["first_come", "priority", "bidding"] as const;
export const maxPlaces = 1000;
export const maxTags = 10;
export const tagRule = "must be 1 to 32 characters, with no comma and no space at either end";

export function isTag(tag: string): boolean {
  return /^[^,]{1,32}$/u.test(tag) && tag === tag.trim();
}

/** What a dispatcher sets, besides an item's terms. */
interface TaskTerms {
  readonly privateDetails: string;
  readonly tags: readonly string[];
  readonly appearsAt: Instant | null;
  readonly grabUntil: Instant | null;
  readonly deadline: Instant | null;
  /** From accepting. */
  readonly workSeconds: number | null;
}

/** `ended`: its time for grabbing or bidding is over. The phase follows the clock, a moment behind. */
export const phases = ["scheduled", "open", "ended", "withdrawn"] as const;

export interface Task extends TaskTerms {
  readonly postedAt: Instant;
  readonly phase: (typeof phases)[number];
  /** Fixed by the first bid, or when bidding starts again. */
  readonly biddingEndsAt: Instant | null;
  /** The numbers of its unfinished orders. */
  readonly holders: readonly string[];
}

export const blankTask: Task = {
  postedAt: 0,
  privateDetails: "",
  tags: [],
  appearsAt: null,
  grabUntil: null,
  deadline: null,
  workSeconds: null,
  phase: "open",
  biddingEndsAt: null,
  holders: [],
};

const never = Number.POSITIVE_INFINITY;
const defaultBiddingSeconds = 300;
const draftLookMs = 600_000;

export function taskOf({ details }: Pick<Item<BoardTypes>, "details">): Task {
  return { ...blankTask, ...details };
}

export function rulesOf({ rules }: Campaign<BoardTypes>): BoardTypes["rules"] {
  return rules;
}

export function isBidding(board: Campaign): boolean {
  return rulesOf(board).mode === "bidding";
}

export function defaultRulesOf(board: Campaign): BoardTypes["rules"] {
  const { bidsPerDay: _bidsPerDay, ...inEveryMode } = defaultBoardRules;
  return isBidding(board) ? defaultBoardRules : inEveryMode;
}

export function biddingMs(board: Campaign): number {
  return (rulesOf(board).biddingSeconds ?? defaultBiddingSeconds) * 1000;
}

/** Head starts and bidding count from here, so never from before the board opened. */
export function appearanceOf({ opensAt, details }: Campaign<BoardTypes>, task: Task): Instant {
  return Math.max(task.postedAt, task.appearsAt ?? 0, opensAt ?? 0, details.publishedAt ?? 0);
}

/** When it can no longer be grabbed or bid for. */
export function endOf(board: Campaign, task: Task): Instant {
  return Math.min(task.grabUntil ?? never, isBidding(board) ? biddingEndOf(board, task) : never);
}

export function biddingEndOf(board: Campaign, task: Task): Instant {
  return task.biddingEndsAt ?? task.grabUntil ?? appearanceOf(board, task) + biddingMs(board);
}

/** Sets the task's phase by the clock, and when it is next to be looked at. */
export function scheduled(
  board: Campaign,
  task: Task,
  now: Instant,
): { details: Task; dueAt: Instant | null } {
  const as = (phase: Task["phase"], dueAt: Instant): ReturnType<typeof scheduled> => ({
    details: { ...task, phase },
    dueAt: dueAt === never ? null : dueAt,
  });
  if (task.phase === "withdrawn") return as("withdrawn", never);
  if (task.appearsAt !== null && now < task.appearsAt) return as("scheduled", task.appearsAt);
  // Bidding has not begun on a draft. Its timer backs off, and the first bid sets the real closing time.
  if (
    board.status === "draft" &&
    isBidding(board) &&
    task.biddingEndsAt === null &&
    now < (task.grabUntil ?? never)
  ) {
    return as(
      "open",
      Math.min(
        now + Math.max(biddingMs(board), Math.min(now - task.postedAt, draftLookMs)),
        task.grabUntil ?? never,
      ),
    );
  }
  const end = endOf(board, task);
  return now < end ? as("open", end) : as("ended", never);
}

export function saveTask(key: string, { details, dueAt }: ReturnType<typeof scheduled>): Change {
  return { type: "editItem", key, terms: { details, dueAt } };
}

/** Tasks whose time ended with a place left are listed under this, which no real tag can be. */
export const leftOverTag = ",";

export function isInHall(item: Item<BoardTypes> | undefined): boolean {
  return item !== undefined && item.available > 0 && item.details.phase === "open";
}

function isLeftOver(item: Item<BoardTypes> | undefined): boolean {
  return item !== undefined && item.available > 0 && item.details.phase === "ended";
}

/** The tags under which it is listed, the empty one standing for the whole hall. */
export function hallTags(item: Item<BoardTypes> | undefined): readonly string[] {
  if (item && isInHall(item)) return ["", ...taskOf(item).tags];
  return isLeftOver(item) ? [leftOverTag] : [];
}
