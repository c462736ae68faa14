import type { Item } from "rushgate/client";
import { maxStock } from "../../campaigns/campaign.ts";
import type { NewItem } from "../../campaigns/items/item-form.ts";
import type { FieldReader } from "../../forms/field-reader.ts";
import { t } from "../../messages/translate.ts";
import { oddsText, parseOdds } from "./odds.ts";

/** What a prize has besides an item's fields, as it is typed. */
export interface PrizeForm {
  odds: string;
  delivery: NonNullable<Item["delivery"]>;
  /** The stock of a prize that is a code, which only an import changes. */
  codes: number;
  isDaily: boolean;
  perDay: string;
  carryOver: boolean;
}

export function prizeFormOf({ oddsPpm, delivery, daily, total = 0 }: Partial<Item>): PrizeForm {
  return {
    odds: oddsPpm === undefined ? "" : oddsText(oddsPpm),
    delivery: delivery ?? "goods",
    codes: delivery === "code" ? total : 0,
    isDaily: Boolean(daily),
    perDay: String(daily?.perDay ?? ""),
    carryOver: daily?.carryOver ?? true,
  };
}

export function readPrize(fields: FieldReader, form: PrizeForm, prefix: string): Partial<NewItem> {
  const { delivery, carryOver } = form;
  const oddsPpm = parseOdds(form.odds);
  if (oddsPpm === undefined) fields.refuse(`${prefix}oddsPpm`, t("prizes.badOdds"));
  return {
    oddsPpm,
    delivery,
    daily: form.isDaily
      ? { perDay: fields.whole(`${prefix}daily.perDay`, form.perDay, 1, maxStock), carryOver }
      : null,
    ...(delivery === "code" && { stock: form.codes }),
  };
}

export function describeDelivery({ delivery = "goods", daily }: Item): string {
  const release =
    daily && t(daily.carryOver ? "prizes.dailyCarried" : "prizes.daily", { perDay: daily.perDay });
  return [t(`delivery.${delivery}`), release].filter(Boolean).join(" · ");
}
