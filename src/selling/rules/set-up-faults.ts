import type { Campaign, Instant } from "../../core/campaign.ts";
import { findChargeFaults, repeatedKey } from "../../core/pricing/charge-faults.ts";
import { releasedBy } from "../../core/rounds.ts";
import type { FindFaults, Offered, SetUpFault } from "../../core/rules/checked-set-up.ts";
import { drawTimeOf } from "./lists/ballot.ts";

/** With `getsStockLater`, an item that has no stock is still waiting for it, as a tier waits for its seats. */
export const sellingFaultsOf =
  ({ getsStockLater = false }: { getsStockLater?: boolean }): FindFaults =>
  (campaign, items, now) => [
    ...findChargeFaults(campaign, items, now),
    ...productFaults(campaign, items),
    ...items.flatMap(({ key: item, priceTypes = [] }) =>
      repeatedKey("priceTypes", priceTypes).map((fault) => ({ ...fault, item })),
    ),
    ...roundFaults(campaign),
    ...listFaults(campaign),
    ...releaseFaults(campaign, items, now, getsStockLater),
  ];

function productFaults({ products }: Campaign, items: readonly Offered[]): SetUpFault[] {
  const optionNames = new Map<string, string>();
  const variants = new Set<string>();
  const itemFaults = items.flatMap(({ key: item, product, options }) => {
    const chosen = Object.entries(options ?? {}).sort();
    const fault = (field: string, message: string): SetUpFault => ({ item, field, message });
    if (!product)
      return chosen.length > 0 ? fault("options", "are only for a variant of a product") : [];
    if (!products.some(({ key }) => key === product))
      return fault("product", `names no product here: ${JSON.stringify(product)}`);
    const names = JSON.stringify(chosen.map(([name]) => name));
    if (names !== (optionNames.get(product) ?? names))
      return fault("options", "must have the same names as in the product's other variants");
    optionNames.set(product, names);
    const isRepeat = variants.size === variants.add(JSON.stringify([product, chosen])).size;
    return isRepeat && chosen.length > 0 ? fault("options", "are those of another variant") : [];
  });
  return [...repeatedKey("products", products), ...itemFaults];
}

function listFaults({ ballot, registration, rounds, closesAt }: Campaign): SetUpFault[] {
  const faults: SetUpFault[] = [];
  if (ballot && rounds.length > 0)
    faults.push({ field: "ballot", message: "cannot be combined with rounds" });
  if (ballot && drawTimeOf(ballot) >= (closesAt ?? Infinity))
    faults.push({
      field: "ballot.entriesCloseAt",
      message: "must leave the draw before the campaign closes",
    });
  if (registration && registration.closesAt > (closesAt ?? Infinity))
    faults.push({
      field: "registration.closesAt",
      message: "must not be after the campaign closes",
    });
  return faults;
}

function roundFaults({ rounds, opensAt, closesAt }: Campaign): SetUpFault[] {
  return rounds.flatMap((round, index) => {
    const fault = (field: string, message: string): SetUpFault => ({
      field: `rounds[${index}].${field}`,
      message,
    });
    if (round.closesAt <= round.opensAt) return fault("closesAt", "must be later than its opensAt");
    if (round.opensAt < (rounds[index - 1]?.closesAt ?? 0))
      return fault("opensAt", "must not be before the end of the round before it");
    if (round.opensAt < (opensAt ?? 0))
      return fault("opensAt", "must not be before the campaign opens");
    return round.opensAt >= (closesAt ?? Infinity)
      ? fault("opensAt", "must be before the campaign closes")
      : [];
  });
}

function releaseFaults(
  { rounds }: Campaign,
  items: readonly Offered[],
  now: Instant,
  getsStockLater: boolean,
): SetUpFault[] {
  if (rounds.length === 0) return [];
  const byKey = new Map(items.map((item) => [item.key, item]));
  const sums = new Map<string, number>();
  const over = rounds.flatMap(({ release }, index) =>
    Object.entries(release).flatMap(([key, units]) => {
      const field = `rounds[${index}].release`;
      const item = byKey.get(key);
      if (!item) return { field, message: `names no item here: ${JSON.stringify(key)}` };
      const before = sums.get(key) ?? 0;
      sums.set(key, before + units);
      if (getsStockLater && item.total === 0) return [];
      const isFirstOver = before <= item.total && before + units > item.total;
      return isFirstOver
        ? { field, message: `takes what is released of ${JSON.stringify(key)} over its stock` }
        : [];
    }),
  );
  const under = items
    .filter(({ key, inRounds = 0 }) => releasedBy(rounds, key, now) < inRounds)
    .map(({ key }) => ({
      field: "rounds",
      message: `must have released by now all that rounds have sold of ${JSON.stringify(key)}`,
    }));
  return [...over, ...under];
}
