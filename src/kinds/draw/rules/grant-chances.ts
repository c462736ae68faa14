import type { Instant } from "../../../core/campaign.ts";
import type { KeyedRequest } from "../../../core/order.ts";
import { pairKey } from "../../../core/pair-key.ts";
import { type FieldError, refuse, refuseFields } from "../../../core/refusal.ts";
import type { Rule } from "../../../core/rule.ts";
import type { DrawTypes } from "../types.ts";
import { type Entrant, entrants } from "./chances.ts";

export const maxGrant = 1_000_000;

/** Its `key` stands for its reference, and its `digest` for its number of chances. */
export interface GrantRequest extends KeyedRequest {
  readonly reference: string;
  /** Below 0, it revokes. */
  readonly chances: number;
  readonly reason: string | null;
}

export interface Grant extends GrantRequest {
  readonly campaignId: string;
  readonly position: number;
  /** A revocation takes no more than the person has left of what was granted. */
  readonly applied: number;
  readonly at: Instant;
}

export interface Granted extends Grant {
  readonly isRepeat: boolean;
}

/** All or none. */
export const grantChances: Rule<
  { readonly grants: readonly GrantRequest[] },
  Granted[],
  DrawTypes
> = {
  need(state, { grants }): void {
    for (const grant of grants) {
      state.tables.grants.need(grant);
      entrants.need(state, grant.userId);
    }
  },

  decide(state, { grants }) {
    const { campaign, now } = state;
    const made = new Map<string, Grant>();
    const changed = new Map<string, Entrant>();
    const errors: FieldError[] = [];
    const result = grants.map((request, index): Granted => {
      const { userId, key, chances } = request;
      const name = pairKey(key, userId);
      const earlier = made.get(name) ?? state.tables.grants.requests.find(name);
      if (earlier && earlier.chances !== chances) {
        const message = `was already used to give this person ${earlier.chances}`;
        errors.push({ field: `grants[${index}].reference`, message });
      }
      if (earlier) return { ...earlier, isRepeat: true };
      const entrant = changed.get(userId) ?? entrants.read(state, userId);
      const applied = Math.max(chances, 0 - entrant.granted);
      changed.set(userId, { ...entrant, granted: entrant.granted + applied });
      const position = campaign.version + made.size + 1;
      const grant = { ...request, campaignId: campaign.id, position, applied, at: now };
      made.set(name, grant);
      return { ...grant, isRepeat: false };
    });
    if (errors.length > 0) return { ...refuseFields(errors), code: "key_reused" };
    if (made.size > 0 && campaign.status === "closed") return refuse("closed");
    const changes = [
      ...Array.from(made.values(), (grant) => state.tables.grants.save(grant)),
      ...Array.from(changed, ([userId, entrant]) => entrants.save(userId, entrant)),
    ];
    return { changes, result };
  },
};
