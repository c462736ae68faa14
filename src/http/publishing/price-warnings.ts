import { priceCauses } from "../../core/payments/obstacle-causes.ts";
import type { Publication, PublishingCheck, Warning } from "./warnings.ts";

const noWayToPay: Warning = {
  code: "no_way_to_pay",
  detail: "Shoppers cannot pay online, and the shop has no contact that tells them how to pay.",
};

/** Prices that a provider can never take. One unit is judged, since that is the least that is bought. */
function findPriceWarnings({ kind, campaign, items, providers, contact }: Publication): Warning[] {
  const { currency } = campaign;
  const prices = items.flatMap((item) =>
    (kind.pricesOf?.(campaign, item) ?? [item.price])
      .filter((amount) => amount > 0)
      .map((amount) => ({ item: item.key, amount })),
  );
  const offered = providers.filter(({ currencies }) => currencies?.includes(currency) ?? true);
  if (prices.length > 0 && offered.length === 0) {
    const warnings: Warning[] = [];
    if (providers.length > 0)
      warnings.push({
        code: "currency_not_taken",
        detail: `No payment provider takes ${currency}.`,
      });
    if (contact.trim() === "") warnings.push(noWayToPay);
    return warnings;
  }
  return prices.flatMap(({ item, amount }) =>
    offered.flatMap(({ name: provider, refusePrice }) => {
      const obstacle = refusePrice({ amount, currency });
      if (!obstacle) return [];
      const detail = `For ${JSON.stringify(item)}, ${provider} ${obstacle.message}.`;
      return [{ code: obstacle.cause, detail, item, provider, amount }];
    }),
  );
}

export const priceWarnings: PublishingCheck = {
  codes: [...priceCauses, noWayToPay.code],
  find: findPriceWarnings,
};
