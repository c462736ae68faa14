import type { Order } from "rushgate/client";
import { now } from "../app/clock.ts";
import { recall, remember } from "../app/tab-memory.ts";

// The holds that this tab has seen. Asking the server would add a query for everyone in the crowd.

type Hold = Pick<Order, "no" | "campaignId" | "holdUntil" | "lines">;

function holds(): Hold[] {
  const seen = recall<Hold[]>("holds") ?? [];
  return seen.filter(({ holdUntil }) => holdUntil !== null && Date.parse(holdUntil) > now.value);
}

export function noteHold({ no, campaignId, holdUntil, lines }: Order): void {
  const others = holds().filter((hold) => hold.no !== no);
  remember("holds", [...others, { no, campaignId, holdUntil, lines }]);
}

export function isHeldByMe(campaignId: string, key: string): boolean {
  return holds().some(
    (hold) => hold.campaignId === campaignId && hold.lines.some(({ item }) => item === key),
  );
}
