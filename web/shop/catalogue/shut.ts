import type { Campaign, Problem } from "rushgate/client";
import { phaseOf } from "../../shared/phase.ts";
import { now } from "../app/clock.ts";

const codes = {
  draft: "not_open",
  upcoming: "not_open",
  open: undefined,
  paused: "paused",
  ended: "closed",
} as const;

/** The refusal that a campaign would give now for not being open. */
export function whyShut(campaign: Campaign): (typeof codes)[keyof typeof codes] {
  return codes[phaseOf(campaign, now.value)];
}

const unavailable = ["not_open", "paused", "closed", "sold_out", "all_held"] as const;

/** The usual words for these speak of sales and stock, so other kinds bring their own. */
export function isUnavailable(code: Problem["code"]): code is (typeof unavailable)[number] {
  return unavailable.some((one) => one === code);
}
