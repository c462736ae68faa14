import type { Campaign, Item, Problem } from "rushgate/client";
import { isUnavailable, whyShut } from "../../catalogue/shut.ts";
import { shortageOf } from "../../catalogue/stock.ts";
import { explain } from "../../messages/translate.ts";
import { say } from "./messages.ts";

type Refusal = Pick<Problem, "code" | "why" | "until">;

/** What the server would say now. Leave out the item if a unit is already set aside. */
export function foreseeRefusal(offer: Campaign, item: Item | undefined): Refusal | undefined {
  const code = whyShut(offer) ?? (item && shortageOf(item));
  return code && { code };
}

export function explainToOwner(refusal: Refusal): string {
  const { code } = refusal;
  if (isUnavailable(code)) return say(`refusal.${code}`);
  switch (code) {
    case "limit_reached":
      return say("refusal.startLimit");
    case "wrong_state":
      return say("refusal.over");
    case "key_reused":
      return say("refusal.started");
    case "pending":
      return say("refusal.unanswered");
    default:
      return explain(refusal);
  }
}

export function explainToFriend(refusal: Refusal): string {
  if (refusal.code === "limit_reached") return say("refusal.helpLimit");
  return refusal.code === "forbidden" ? say("refusal.own") : explainToOwner(refusal);
}
