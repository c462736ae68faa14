import { type FunctionalComponent, h } from "vue";
import { RouterLink } from "vue-router";
import type { Person } from "../campaigns/kinds.ts";

interface PersonCampaigns {
  readonly CampaignLink: FunctionalComponent<{ id: string }>;
  currencyOf(campaignId: string): string;
  itemName(key: string, campaignId: string): string;
}

/** Names the campaigns and items that a person's records refer to. */
export function usePersonCampaigns(props: { readonly person: Person }): PersonCampaigns {
  const campaignOf = (id: string): Person["campaigns"][number] | undefined =>
    props.person.campaigns.find((campaign) => campaign.id === id);
  const CampaignLink: FunctionalComponent<{ id: string }> = ({ id }) =>
    h(RouterLink, { to: `/campaigns/${id}` }, () => campaignOf(id)?.title);
  CampaignLink.props = ["id"];
  return {
    CampaignLink,
    currencyOf: (id) => campaignOf(id)?.currency ?? "",
    itemName: (key, id) => campaignOf(id)?.items.find((item) => item.key === key)?.name ?? key,
  };
}
