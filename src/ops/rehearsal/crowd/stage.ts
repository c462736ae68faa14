import type { CampaignInFull, OperatorApi } from "../operator-api.ts";
import type { Calls } from "./calls.ts";
import type { Line } from "./line.ts";
import { deviceOf, post, type Shopper, type Shoppers } from "./shoppers.ts";
import type { Tally } from "./tally.ts";

/** What every kind's script has to work with. */
export interface Stage {
  readonly copy: CampaignInFull;
  readonly shoppers: Shoppers;
  readonly calls: Calls;
  /** On connections of their own, as a host application's calls would be. */
  readonly hostCalls: Calls;
  readonly adminKey: string;
  readonly operator: OperatorApi;
  readonly line: Line | undefined;
  readonly tally: Tally;
}

/** What the crowd does in one kind of campaign. */
export interface Script {
  /** What the kind's page reads besides the campaign, under the campaign's path. */
  readonly reads: readonly string[];
  /** Creates the next shopper. `act` runs once their page has loaded. */
  next(): { readonly shopper: Shopper; act(): Promise<void> };
  /** Runs after the last shopper has left. */
  finish?(signal: AbortSignal): Promise<void>;
}

export interface WonOrder {
  readonly no: string;
  readonly status: string;
  readonly amount: number;
}

/** For a kind in which everybody does the same. */
export function eachAlone(
  { shoppers }: Stage,
  act: (shopper: Shopper) => Promise<void>,
): Script["next"] {
  return () => {
    const shopper = shoppers.next(shoppers.nextItem());
    return { shopper, act: () => act(shopper) };
  };
}

/** The kind's own action, under the campaign's path, by way of the waiting room if there is one. */
export async function takePart<Data>(
  { copy, calls, line }: Stage,
  shopper: Shopper,
  path: string,
  body: object,
): Promise<Data | undefined> {
  const pass = line && (await line.pass(shopper));
  if (line && !pass) return undefined;
  const headers = { ...keyedBy(shopper), ...(pass && { "rushgate-pass": pass }) };
  return calls.make(
    "action",
    post(`/v1/campaigns/${copy.id}${path}`, shopper.token, body, headers),
  );
}

/** Each shopper acts once, and keys are scoped to their shopper. */
export function keyedBy(shopper: Shopper): Record<string, string> {
  return { ...deviceOf(shopper), "idempotency-key": `rehearsal-${shopper.number}` };
}

/** Confirms the order as an operator would, without calling any payment provider. */
export async function confirm(
  { hostCalls, adminKey, tally }: Stage,
  { no, status, amount }: WonOrder,
): Promise<void> {
  tally.noteTaken();
  const request = post(`/v1/admin/orders/${no}/confirm`, adminKey, { reference: no, amount });
  if (status !== "held" || (await hostCalls.make("confirm", request))) tally.noteSold();
}

/** For an order that its own shopper confirms, such as by accepting it or giving an address. */
export async function confirmOwn(
  { calls, tally }: Stage,
  token: string,
  path: string,
  body: object = {},
): Promise<void> {
  tally.noteTaken();
  if (await calls.make("confirm", post(`/v1/orders/${path}`, token, body))) tally.noteSold();
}
