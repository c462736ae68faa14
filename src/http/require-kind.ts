import type { Campaign } from "../core/campaign.ts";
import type { Rulebook } from "../core/kind.ts";
import type { KindTypes } from "../core/kind-types.ts";
import { Refused, refuse } from "../core/refusal.ts";
import { found } from "./answer.ts";

/** For reads. A command that a kind lacks is refused by the engine, in the same way. */
export function requireKind<Types extends KindTypes>(
  { name }: Rulebook<Types>,
  given: Campaign | undefined,
): Campaign<Types> {
  const campaign = found(given, "campaign");
  if (campaign.kind !== name)
    throw new Refused(
      refuse("wrong_state", `This is for a ${name} campaign, not a ${campaign.kind} one.`),
    );
  return campaign as Campaign<Types>;
}
