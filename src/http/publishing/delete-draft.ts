import type { Campaign } from "../../core/campaign.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import { lockCampaign } from "../../store/campaigns.ts";
import { removeRows } from "../../store/discard.ts";
import type { KindStore } from "../../store/kind-table.ts";
import { logOperatorActions, type OperatorAction } from "../../store/operator-log.ts";
import { markDiscarded } from "../../store/rehearsals.ts";

/** One commit hides the draft. Its rows are then purged like a rehearsal's, and the sweep deletes any left. */
export async function deleteDraft(
  { store, kinds }: KindStore,
  id: string,
  operatorAction: OperatorAction,
): Promise<Campaign | Refusal> {
  const deleted = await store.sideTransaction<Campaign | Refusal>(async (session) => {
    const campaign = (await lockCampaign(session, id))?.campaign;
    if (!campaign) return refuse("not_found");
    if (campaign.status !== "draft")
      return refuse("wrong_state", "Only a draft can be deleted. Close and archive this one.");
    await markDiscarded(session, id);
    await logOperatorActions(session, await session.now(), [
      { ...operatorAction, details: { title: campaign.title } },
    ]);
    return campaign;
  });
  if (!isRefusal(deleted)) await removeRows({ store, kinds }, id);
  return deleted;
}
