import {
  type Campaign,
  type Hours,
  hoursAt,
  type Instant,
  isBeforeDraw,
  type RateLimits,
} from "../../core/campaign.ts";
import type { History } from "../../core/history.ts";
import type { Item } from "../../core/item.ts";
import type { KeyedRequest } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { releasedBy, roundAt } from "../../core/rounds.ts";
import type { Line } from "../../core/stock.ts";
import type { LoggedCommand } from "../batch.ts";
import type { Outcome } from "../outcome.ts";
import type { Writer } from "../writer/writer.ts";

/**
 * A gate turns away what cannot succeed and queues the rest in the campaign's lane. It only
 * filters: the store decides, so a gate that is missing, late or wrong costs speed and no stock.
 */
export interface Gate {
  start(): Promise<void>;
  /** Never rejects. Gives `undecided` if the command has no outcome within `answerWaitMs`. */
  submit(request: GateRequest): Outcome | Promise<Outcome>;
  /** Gives the version that the gate has reached, or nothing if it is out of reach. */
  rebase(update: GateUpdate): Promise<number | undefined>;
  /** How many commands are in the lane, unanswered. */
  depth(campaignId: string): Promise<number>;
  forget(campaignId: string): Promise<void>;
  status(): GateStatus;
  /** Resolves once the batches that it has begun are answered. */
  stop(): Promise<void>;
}

/** Takes the first outcome that it is given. */
export type Waiter = (outcome: Outcome) => void;

export interface GateStatus {
  readonly redis: "unused" | "up" | "down";
  /** Whether Redis is set to drop keys when it is full. */
  readonly isEvicting: boolean;
  /** How many workers are alive and reach the database. `null` without Redis, where they report. */
  readonly workers: number | null;
}

/** Where a lane takes its commands. Their outcomes come once the gate has been re-based on the commit. */
export type CrowdWriter = Pick<Writer, "decide">;

export interface CrowdCommand extends LoggedCommand {
  readonly input: KeyedRequest;
}

export interface GateRequest {
  readonly campaignId: string;
  readonly rateLimits: RateLimits;
  readonly address: string;
  /** By the database's clock. */
  readonly now: Instant;
  readonly stockNeeded: readonly Line[];
  readonly command: CrowdCommand;
}

export interface GateTerms extends Hours {
  readonly perUserLimit: number | null;
  /** A ballot takes entries from publishing, and gives no stock until its draw. */
  readonly isBeforeDraw: boolean;
  /** With rounds: the end of the one that is on or next. From then on, these terms say nothing. */
  readonly knownUntil: Instant | null;
  /** With rounds: the units of each item that are released by then. */
  readonly released: Readonly<Record<string, number>> | null;
}

export interface GateItem {
  readonly key: string;
  readonly available: number;
  readonly held: number;
  readonly inRounds?: number | undefined;
  readonly perUserLimit: number | null;
}

/** What changed between two versions of a campaign. It applies only if it leaves no gap. */
export interface GateUpdate {
  readonly campaignId: string;
  readonly since: number;
  readonly version: number;
  /** The campaign's newest known version. A gate that is behind it refuses nothing. */
  readonly latest: number;
  /** As of `latest`. A gate that has followed another history starts again from nothing. */
  readonly history: History;
  readonly terms?: GateTerms;
  readonly items: readonly GateItem[];
  readonly usersWithResult: readonly string[];
}

export const rateLimited = { refusal: refuse("rate_limited") } as const;

export const laneCapacity = 10_000;
export const answerWaitMs = 2000;
export const commandLifeMs = 30_000;
/** A gate that has not been re-based for this long refuses nothing but excess rate. */
export const freshForMs = 800;
/** A gate's clock can trail the database's, so this close to the opening the store decides. */
export const openingMarginMs = 100;
export const forgetAfterMs = 600_000;

/** One user's requests with the same identity are one command, and share one place in the lane. */
export function identityOf({ type, input }: CrowdCommand): string {
  return `${type} ${input.key} ${input.digest}`;
}

export function toGateUpdate(
  campaign: Campaign,
  now: Instant,
  since: number,
  items: readonly Item[],
  usersWithResult: string[],
): GateUpdate {
  const { id, version, history } = campaign;
  return {
    campaignId: id,
    since,
    version,
    latest: version,
    history,
    terms: toGateTerms(campaign, now),
    items: items.map(({ key, available, held, inRounds, perUserLimit }) => ({
      key,
      available,
      held,
      inRounds,
      perUserLimit,
    })),
    usersWithResult,
  };
}

function toGateTerms(campaign: Campaign, now: Instant): GateTerms {
  const { rounds, perUserLimit } = campaign;
  const { status, opensAt, closesAt } = hoursAt(campaign, now);
  const round = roundAt(rounds, now);
  const keys = new Set(rounds.flatMap(({ release }) => Object.keys(release)));
  const released =
    round &&
    Object.fromEntries([...keys].map((key) => [key, releasedBy(rounds, key, round.opensAt)]));
  return {
    status,
    opensAt: isBeforeDraw(campaign) ? null : opensAt,
    closesAt,
    perUserLimit,
    isBeforeDraw: isBeforeDraw(campaign),
    knownUntil: round?.closesAt ?? null,
    released: released ?? null,
  };
}
