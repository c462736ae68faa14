import { type Campaign, hoursAt, type Instant } from "../../core/campaign.ts";
import { isRestricted, refuseViewer, type Viewer } from "../../core/visibility.ts";
import { listedAfterEndMs, maxPageSize } from "../../engine/catalogue.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Listed } from "../../store/campaigns.ts";

interface CampaignList {
  /** More than the limit, if there is a next page. */
  readonly shown: Listed[];
  /** The ids of the campaigns hidden from this viewer. Only this differs between viewers. */
  readonly hidden: string[];
  /** Whether another viewer might get another list. */
  isPersonal: boolean;
}

/** The query knows only `closesAt`, and a campaign also ends with its last round. */
function isListed(campaign: Campaign, now: Instant): boolean {
  const { closesAt } = hoursAt(campaign, now);
  return !campaign.unlisted && now - listedAfterEndMs <= (closesAt ?? now);
}

/** Reads on past the campaigns that this viewer may not see, so that they do not shorten the page. */
export async function listFor(
  { catalogue, clock, kinds }: Engine,
  viewer: Viewer | undefined,
  cursor: string | undefined,
  limit: number,
): Promise<CampaignList> {
  const list: CampaignList = { shown: [], hidden: [], isPersonal: false };
  const now = clock.now();
  for (let after = cursor; ; ) {
    const page = await catalogue.listing(after);
    for (const listed of page.filter(({ campaign }) => isListed(campaign, now))) {
      list.isPersonal ||= isRestricted(kinds, listed.campaign, now);
      if (refuseViewer(kinds, listed.campaign, viewer, now)) list.hidden.push(listed.campaign.id);
      else list.shown.push(listed);
      if (list.shown.length > limit) return list;
    }
    if (page.length <= maxPageSize) return list;
    after = page.at(-1)?.campaign.id;
  }
}
