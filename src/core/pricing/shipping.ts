import { type Refusal, refuseField } from "../refusal.ts";
import type { Shipping, ShippingRegion } from "../selling-terms.ts";

export type Destination = { readonly country?: string; readonly region?: string } | null;

/** Every order compares the same few names, and folding them cost more than its price did. */
const foldedPlaces = new Map<string, string>();
const maxFoldedPlaces = 10_000;

export function foldPlace(name: string): string {
  const known = foldedPlaces.get(name);
  if (known !== undefined) return known;
  if (foldedPlaces.size >= maxFoldedPlaces) foldedPlaces.clear();
  const folded = name
    .normalize("NFKD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();
  foldedPlaces.set(name, folded);
  return folded;
}

/** People write 新疆 for 新疆维吾尔自治区, and 北京市 for 北京. */
function isSamePlace(listed: string, written: string): boolean {
  if (!/^\p{Script=Han}{2}/u.test(listed) || written.length < 2) return listed === written;
  return written.startsWith(listed) || listed.startsWith(written);
}

/** A region that lists the address's province comes before one that lists its country. */
export function regionOf({ regions = [] }: Shipping, to: Destination): ShippingRegion | undefined {
  if (regions.length === 0) return undefined;
  for (const written of [to?.region, to?.country].map((name = "") => foldPlace(name))) {
    const found = regions.find(({ names }) =>
      names.some((name) => isSamePlace(foldPlace(name), written)),
    );
    if (found) return found;
  }
  return undefined;
}

export function shippingCost(
  shipping: Shipping,
  to: Destination,
  units: number,
  subtotal: number,
): number {
  const { price, perExtraUnit = 0, freeFrom = null } = { ...shipping, ...regionOf(shipping, to) };
  return freeFrom !== null && subtotal >= freeFrom ? 0 : price + perExtraUnit * (units - 1);
}

export function refuseDestination(shipping: Shipping | null, to: Destination): Refusal | undefined {
  if (!shipping?.regions?.length) return undefined;
  if (!foldPlace(`${to?.region ?? ""}${to?.country ?? ""}`))
    return refuseField(
      to ? "address.region" : "address",
      "is required, since shipping depends on it",
    );
  return regionOf(shipping, to)?.excluded
    ? refuseField("address.region", "is not one that the shop ships to")
    : undefined;
}
