import type { FindFaults, SetUpFault } from "../rules/checked-set-up.ts";
import type { ShippingRegion } from "../selling-terms.ts";
import { foldPlace } from "./shipping.ts";

/** The index of the first value that an earlier one has too, or -1. */
function findRepeat(values: readonly string[]): number {
  const seen = new Set<string>();
  return values.findIndex((value) => seen.size === seen.add(value).size);
}

export function repeatedKey(
  field: string,
  list: readonly { readonly key: string }[],
): SetUpFault[] {
  const index = findRepeat(list.map(({ key }) => key));
  return index < 0 ? [] : [{ field: `${field}[${index}].key`, message: "is used twice" }];
}

export const findChargeFaults: FindFaults = ({ fees, shipping, tax }, items) => [
  ...repeatedKey("fees", fees),
  ...fees.flatMap(({ perOrder, perUnit, ratePpm }, index) =>
    perOrder || perUnit || ratePpm
      ? []
      : { field: `fees[${index}]`, message: "needs a perOrder, perUnit or ratePpm above 0" },
  ),
  ...regionFaults(shipping?.regions ?? []),
  ...items.flatMap(({ key: item, taxRatePpm = null }) =>
    tax || taxRatePpm === null
      ? []
      : { item, field: "taxRatePpm", message: "needs the campaign's tax" },
  ),
];

function regionFaults(regions: readonly ShippingRegion[]): SetUpFault[] {
  const seen = new Set<string>();
  return regions.flatMap(({ names, excluded, ...rate }, index) => {
    const fault = (message: string): SetUpFault => ({
      field: `shipping.regions[${index}]`,
      message,
    });
    const twice = names.find((name) => seen.size === seen.add(foldPlace(name)).size);
    if (twice !== undefined)
      return fault(`names ${JSON.stringify(twice)}, which is listed already`);
    if (seen.delete("")) return fault("has a name with no letters");
    const hasRate = Object.keys(rate).length > 0;
    return hasRate === (excluded === true) ? fault("must either be excluded or have prices") : [];
  });
}
