import { formatMoney } from "../../../core/money.ts";
import { isRestricted } from "../../../core/visibility.ts";
import type { App } from "../../../http/create-app.ts";
import { sendShopPage } from "../../../http/pages.ts";
import type { Services } from "../../../http/services.ts";
import { findOverLimit } from "../owner-limit.ts";
import { campaignIdOfBargain, statusOf } from "../rules/bargain.ts";
import { findBargains } from "../tables.ts";

/** Whatever it says that it accepts, a chat app's crawler gets the page. */
export function bargainPageRoute(shop: App, services: Services): void {
  shop.get<{ Params: { id: string } }>(
    "/bargains/:id",
    { schema: { hide: true } },
    ({ params }, reply) => sendShopPage(reply, previewOfBargain(services, params.id)),
  );
}

/** Empty if there is no such bargain. */
async function previewOfBargain(
  { engine, settings: { publicUrl } }: Services,
  id: string,
): Promise<Record<string, string | undefined>> {
  const { catalogue, clock, kinds, store } = engine;
  const campaignId = campaignIdOfBargain(id);
  const campaign = campaignId && (await catalogue.campaign(campaignId));
  if (!campaign || isRestricted(kinds, campaign, clock.now())) return {};
  const [bargain] = await store.sideRead((session) => findBargains(session, [id]));
  const item = bargain && (await catalogue.item(campaign, bargain.item));
  if (!item) return {};
  // The reader's language is unknown and previews are kept, so this has no words and no present price.
  const prices = [bargain.startPrice, bargain.floorPrice].map((amount) =>
    formatMoney(amount, campaign.currency, "en"),
  );
  const canBeHelped =
    statusOf(bargain, campaign, clock.now()) === "open" &&
    (await findOverLimit(engine, campaign, [bargain])).length === 0;
  const picture = item.picture ?? campaign.pictures[0];
  return {
    type: "website",
    title: item.name,
    description: canBeHelped ? `${prices.join(" → ")} · ${campaign.title}` : campaign.title,
    url: publicUrl && `${publicUrl}/bargains/${id}`,
    image: publicUrl && picture && `${publicUrl}/v1/pictures/${picture}`,
  };
}
