import { randomInt } from "node:crypto";
import type { Campaign, CampaignTerms, Instant } from "../domain/campaign.ts";
import { CampaignState } from "../domain/campaign-state.ts";
import type { Answer, Command } from "../domain/command.ts";
import type { Refusal } from "../domain/refusal.ts";
import { toCampaignRow } from "../store/campaigns.ts";
import { type Deed, logDeeds } from "../store/operator-log.ts";
import type { SeatMaps } from "../store/seat-maps.ts";
import type { Session } from "../store/session.ts";
import type { Store } from "../store/store.ts";
import { decideAndWrite } from "./batch.ts";
import { hashing } from "./hashing.ts";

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

/** Makes an empty draft, and sets it up by ordinary commands in the same transaction. */
export async function createCampaign(
  { store, seatMaps }: { readonly store: Store; readonly seatMaps: SeatMaps },
  id: string,
  terms: NewCampaign,
  commands: readonly Command[],
  deed: Deed | undefined,
): Promise<Answer<string>> {
  try {
    await store.transaction(async (session) => {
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
    });
    return { result: id };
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
