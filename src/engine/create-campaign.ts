import { randomInt } from "node:crypto";
import type { Campaign, CampaignTerms, Instant } from "../core/campaign.ts";
import { CampaignState } from "../core/campaign-state.ts";
import type { Answer, Command } from "../core/command.ts";
import { isRefusal, type Refusal } from "../core/refusal.ts";
import { hashing } from "../kinds/draw/rules/hashing.ts";
import type { SeatMaps } from "../kinds/ticketing/tables/seat-maps.ts";
import { toCampaignRow } from "../store/campaigns.ts";
import { recallKey } from "../store/operator-keys.ts";
import { type Deed, logDeeds } from "../store/operator-log.ts";
import type { Session } from "../store/session.ts";
import type { Store } from "../store/store.ts";
import { decideAndWrite } from "./batch.ts";

export interface NewCampaign extends CampaignTerms {
  readonly kind: string;
  readonly rehearsalOf?: string | null;
}

/** Thrown to roll the transaction back. */
class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.detail);
    this.refusal = refusal;
  }
}

/**
 * Makes an empty draft, and sets it up by ordinary commands in the same transaction.
 * A repeat with the deed's key answers the id of the first draft.
 */
export async function createCampaign(
  { store, seatMaps }: { readonly store: Store; readonly seatMaps: SeatMaps },
  id: string,
  terms: NewCampaign,
  commands: readonly Command[],
  deed: Deed | undefined,
): Promise<Answer<string>> {
  try {
    return await store.transaction<Answer<string>>(async (session) => {
      const earlier = await recallKey(session, deed?.key);
      if (earlier) return isRefusal(earlier) ? { refusal: earlier } : { result: earlier.id };
      const now = await session.now();
      let campaign = await insertDraft(session, id, terms, now);
      for (const command of commands) {
        const state = new CampaignState(campaign, now, randomInt, hashing);
        const [answer] = await decideAndWrite(
          session,
          state,
          [{ ...command, requestId: deed?.requestId }],
          seatMaps,
        );
        if (answer && "refusal" in answer) throw new Refused(answer.refusal);
        campaign = state.campaign;
      }
      if (deed) await logDeeds(session, now, [{ ...deed, target: id }]);
      return { result: id };
    });
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

export async function insertDraft(
  session: Session,
  id: string,
  terms: NewCampaign,
  now: Instant,
): Promise<Campaign> {
  const campaign: Campaign = {
    ...terms,
    id,
    status: "draft",
    createdAt: now,
    cancelledAt: null,
    archivedAt: null,
    rehearsalOf: terms.rehearsalOf ?? null,
    details: {},
    coolUntil: null,
    version: 0,
    history: [],
    ledgerLength: 0,
    itemCount: 0,
  };
  await session.insert("campaigns", [toCampaignRow(campaign)]);
  return campaign;
}
