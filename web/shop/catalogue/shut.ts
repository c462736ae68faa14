import type { Campaign } from "rushgate/client";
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
