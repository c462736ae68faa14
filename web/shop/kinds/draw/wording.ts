import type { Campaign, Order, Problem } from "rushgate/client";
import { isUnavailable } from "../../catalogue/shut.ts";
import { explain } from "../../messages/translate.ts";
import { say } from "./messages.ts";

export function prizeName({ items }: Campaign, prize: string | null): string {
  if (prize === null) return say("draw.nothing");
  return items.find(({ key }) => key === prize)?.name ?? prize;
}

export function prizeStatus({ status, prize }: Order): string {
  return say(`status.${status === "fulfilled" && prize?.delivery === "code" ? "code" : status}`);
}

export function explainToEntrant({ code }: Pick<Problem, "code">): string {
  return isUnavailable(code) ? say(`refusal.${code}`) : explain({ code });
}
