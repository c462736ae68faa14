import type { Campaign, Order, Problem } from "rushgate/client";
import { explain } from "../messages/translate.ts";
import { say } from "./messages.ts";

export function prizeName({ items }: Campaign, prize: string | null): string {
  if (prize === null) return say("draw.nothing");
  return items.find(({ key }) => key === prize)?.name ?? prize;
}

export function prizeStatus({ status, prize }: Order): string {
  return say(`status.${status === "fulfilled" && prize?.delivery === "code" ? "code" : status}`);
}

/** The usual words speak of sales and stock. */
export function explainToEntrant({ code }: Pick<Problem, "code">): string {
  switch (code) {
    case "not_open":
    case "paused":
    case "closed":
    case "sold_out":
    case "all_held":
      return say(`refusal.${code}`);
    default:
      return explain({ code });
  }
}
