import type { Campaign, CampaignTerms, Instant } from "../core/campaign.ts";
import type { Answer, Command } from "../core/command.ts";
import { isRefusal, Refused } from "../core/refusal.ts";
import { toCampaignRow } from "../store/campaigns.ts";
import type { KindStore } from "../store/kind-table.ts";
import { recallKey } from "../store/operator-keys.ts";
import { logOperatorActions, type OperatorAction } from "../store/operator-log.ts";
import type { Session } from "../store/session.ts";
import { decideAlone } from "./batch.ts";

export interface NewCampaign extends CampaignTerms {
  readonly kind: string;
  readonly rehearsalOf?: string | null;
}

/**
 * Makes an empty draft, and sets it up by ordinary commands in the same transaction.
 * A repeat with the action's key answers the id of the first draft.
 */
export async function createCampaign(
  { store, kinds }: KindStore,
  id: string,
  terms: NewCampaign,
  commands: readonly Command[],
  operatorAction: OperatorAction | undefined,
): Promise<Answer<string>> {
  try {
    return await store.transaction<Answer<string>>(async (session) => {
      const earlier = await recallKey(session, operatorAction?.key);
      if (earlier) return isRefusal(earlier) ? { refusal: earlier } : { result: earlier.id };
      const now = await session.now();
      await insertDraft(session, id, terms, now);
      for (const command of commands) {
        const answer = await decideAlone(session, kinds, id, {
          ...command,
          requestId: operatorAction?.requestId,
        });
        if ("refusal" in answer) throw new Refused(answer.refusal);
      }
      if (operatorAction)
        await logOperatorActions(session, now, [{ ...operatorAction, target: id }]);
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
): Promise<void> {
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
    dueAt: null,
    drawnAt: null,
    version: 0,
    history: [],
    ledgerLength: 0,
    itemCount: 0,
  };
  await session.insert("campaigns", [toCampaignRow(campaign)]);
}
