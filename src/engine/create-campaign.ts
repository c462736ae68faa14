import { randomInt } from "node:crypto";
import { type Campaign, type CampaignTerms, refuseBackwardHours } from "../domain/campaign.ts";
import { CampaignState } from "../domain/campaign-state.ts";
import type { Answer } from "../domain/command.ts";
import type { NewItem } from "../domain/item.ts";
import { toCampaignRow } from "../store/campaigns.ts";
import { type Deed, logDeeds } from "../store/operator-log.ts";
import type { Store } from "../store/store.ts";
import { decideAndWrite } from "./batch.ts";

export interface NewCampaign extends CampaignTerms {
  readonly kind: string;
}

/** Makes an empty draft, and stocks it by an ordinary command in the same transaction. */
export async function createCampaign(
  store: Store,
  id: string,
  terms: NewCampaign,
  items: readonly NewItem[],
  deed: Deed | undefined,
): Promise<Answer<string>> {
  const refusal = refuseBackwardHours(terms);
  if (refusal) return { refusal };
  return store.transaction(async (session) => {
    const now = await session.now();
    const campaign: Campaign = {
      ...terms,
      id,
      status: "draft",
      createdAt: now,
      cancelledAt: null,
      version: 0,
      ledgerLength: 0,
      itemCount: 0,
    };
    await session.insert("campaigns", [toCampaignRow(campaign)]);
    const [answer] = await decideAndWrite(session, new CampaignState(campaign, now, randomInt), [
      { type: "addItems", input: { items } },
    ]);
    if (answer && "refusal" in answer) {
      await session.db.deleteFrom("campaigns").where("id", "=", id).execute();
      return answer;
    }
    if (deed) await logDeeds(session, now, [{ ...deed, target: id }]);
    return { result: id };
  });
}
