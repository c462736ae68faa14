import type { Campaign, CampaignSummary } from "rushgate/client";
import { count } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";

export type Stock = CampaignSummary["stock"];
export type Shortage = "sold_out" | "all_held";

/** What the server would say to an order for this many. */
export function shortageOf({ available, held }: Stock, quantity = 1): Shortage | undefined {
  if (quantity > available + held) return "sold_out";
  return quantity > available ? "all_held" : undefined;
}

export function describeStock(stock: Stock): string {
  const shortage = shortageOf(stock);
  return shortage ? t(`stock.${shortage}`) : t("stock.left", { count: count(stock.available) });
}

/** False if all its items are hidden. A summary then has neither a price nor stock. */
export function showsItems(campaign: Campaign | CampaignSummary): boolean {
  return "stock" in campaign
    ? campaign.priceFrom > 0 || campaign.stock.total > 0
    : campaign.items.length > 0;
}

export function sumStock(items: readonly Stock[]): Stock {
  const sum = (state: keyof Stock): number => items.reduce((units, item) => units + item[state], 0);
  return { total: sum("total"), available: sum("available"), held: sum("held"), sold: sum("sold") };
}
