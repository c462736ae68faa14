import type { BallotTerms, SellingTerms, ShippingRegion } from "../../../src/core/selling-terms.ts";
import { count, dateTime } from "../../shared/format.ts";
import { percentText } from "../forms/percent.ts";
import { t } from "../messages/translate.ts";

export interface Wording {
  money(amount: number): string;
  itemName(key: string, priceType?: string): string;
}

const percent = (ppm: number): string => `${percentText(ppm)}%`;
const joined = (parts: unknown[]): string => parts.filter(Boolean).join(", ");
const named = (name: string, value: string): string => t("log.detail", { name, value });

function rateOf(
  { price, perExtraUnit, freeFrom, excluded }: Partial<ShippingRegion>,
  { money }: Wording,
): string {
  return joined([
    excluded && t("regions.excluded"),
    price !== undefined && money(price),
    perExtraUnit !== undefined && t("summary.perExtraUnit", { amount: money(perExtraUnit) }),
    typeof freeFrom === "number" && t("summary.freeFrom", { amount: money(freeFrom) }),
    freeFrom === null && t("regions.neverFree"),
  ]);
}

const pairs = (record: object): string[] =>
  Object.entries(record).map(([name, value]) => `${name} = ${value}`);

/** The parts of each selling term in words, by its name in the log. None is given a null. */
export const sellingDetails: Record<string, (value: never, wording: Wording) => string[]> = {
  fees: (fees: SellingTerms["fees"], { money }) =>
    fees.map(({ name, perOrder, perUnit, ratePpm }) =>
      named(
        name,
        joined([
          perOrder && t("summary.perOrder", { amount: money(perOrder) }),
          perUnit && t("summary.perUnit", { amount: money(perUnit) }),
          ratePpm && percent(ratePpm),
        ]),
      ),
    ),
  shipping: (shipping: NonNullable<SellingTerms["shipping"]>, wording) => [
    rateOf(shipping, wording),
    ...(shipping.regions ?? []).map((region) =>
      named(region.names.join(", "), rateOf(region, wording)),
    ),
  ],
  tax: ({ name, ratePpm, included }: NonNullable<SellingTerms["tax"]>) => [
    joined([`${name} ${percent(ratePpm)}`, t(included === false ? "tax.added" : "tax.included")]),
  ],
  products: (products: SellingTerms["products"]) =>
    products.map(({ name, perUserLimit }) =>
      joined([name, perUserLimit && t("summary.perPerson", { units: count(perUserLimit) })]),
    ),
  rounds: (rounds: SellingTerms["rounds"], { itemName }) =>
    rounds.map(({ opensAt, closesAt, release }) =>
      joined([
        `${dateTime(opensAt)} – ${dateTime(closesAt)}`,
        ...Object.entries(release).map(([key, units]) => `${itemName(key)} × ${count(units)}`),
      ]),
    ),
  waitlist: ({ offerSeconds }: NonNullable<SellingTerms["waitlist"]>) => [
    t("lists.toPay", { seconds: count(offerSeconds) }),
  ],
  ballot: ({ entriesCloseAt, offerSeconds, reviewSeconds = 0, beacon }: BallotTerms) => [
    t("lists.closes", { time: dateTime(entriesCloseAt) }),
    t("lists.toReview", { seconds: count(reviewSeconds) }),
    t("lists.toPay", { seconds: count(offerSeconds) }),
    ...(beacon ? [t("ballot.beacon")] : []),
  ],
  registration: ({ closesAt }: NonNullable<SellingTerms["registration"]>) => [
    t("lists.closes", { time: dateTime(closesAt) }),
  ],
  ids: (ids: string[]) => ids,
  priceTypes: (types: { name: string; price: number }[], { money }) =>
    types.map(({ name, price }) => named(name, money(price))),
  taxRatePpm: (ppm: number) => [percent(ppm)],
  options: pairs,
  metadata: pairs,
};
