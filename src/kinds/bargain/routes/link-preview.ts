import validator from "validator";
import { formatMoney } from "../../../core/money.ts";
import { isRestricted } from "../../../core/visibility.ts";
import type { Services } from "../../../http/services.ts";
import { campaignIdOfBargain } from "../rules/bargain.ts";
import { findBargains } from "../tables.ts";

/** Open Graph tags, for chat apps that read a link's page without running it. Empty if there is no such bargain. */
export async function previewOfBargain(
  { engine: { catalogue, clock, store }, settings: { publicUrl } }: Services,
  id: string,
): Promise<string> {
  const campaignId = campaignIdOfBargain(id);
  const campaign = campaignId && (await catalogue.campaign(campaignId));
  if (!campaign || isRestricted(campaign, clock.now())) return "";
  const [bargain] = await store.sideRead((session) => findBargains(session, [id]));
  const item = bargain && (await catalogue.item(campaign, bargain.item));
  if (!item) return "";
  // The reader's language is unknown and previews are kept, so this has no words and no present price.
  const prices = [bargain.startPrice, bargain.floorPrice].map((amount) =>
    formatMoney(amount, campaign.currency, "en"),
  );
  const picture = item.picture ?? campaign.pictures[0];
  return metaTags({
    type: "website",
    title: item.name,
    description: `${prices.join(" → ")} · ${campaign.title}`,
    url: publicUrl && `${publicUrl}/bargains/${id}`,
    image: publicUrl && picture && `${publicUrl}/v1/pictures/${picture}`,
  });
}

function metaTags(properties: Record<string, string | undefined>): string {
  return Object.entries(properties)
    .map(([name, text]) =>
      text ? `<meta property="og:${name}" content="${validator.escape(text)}">` : "",
    )
    .join("");
}
