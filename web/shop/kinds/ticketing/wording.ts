import type { Campaign, Item } from "rushgate/client";
import { count } from "../../../shared/format.ts";
import { locale } from "../../../shared/language.ts";
import type { Seat } from "../../../shared/seat-map/seats.ts";
import { describeLater } from "../../catalogue/rounds.ts";
import { shortageOf } from "../../catalogue/stock.ts";
import { t } from "../../messages/translate.ts";
import { say } from "./messages.ts";

export type SeatName = Pick<Seat, "id"> &
  Partial<Pick<Seat, "section" | "row" | "number" | "kind">>;

/** A spreadsheet's rows may already carry the word for "row". */
export function bareRow(row: string): string {
  return row.replace(/^row\s+|排$/i, "");
}

export function seatName({ id, section, row, number, kind }: SeatName): string {
  if (section === undefined || row === undefined || number === undefined) return id;
  const name = say("seat.name", { section, row: bareRow(row), number });
  return kind ? say("seat.withKind", { name, kind: say(`seatKind.${kind}`) }) : name;
}

export function ticketsLeft(left: number): string {
  return left === 0 ? t("stock.sold_out") : say("tier.left", { count: count(left) });
}

export function describeTier(campaign: Campaign, tier: Item): string {
  const later = describeLater(campaign, tier);
  if (later) return later;
  return shortageOf(tier) === "all_held" ? t("stock.all_held") : ticketsLeft(tier.available);
}

/** As much of a campaign as says when and where it is. */
export interface Occasion {
  readonly rules: Pick<Campaign["rules"], "startsAt" | "venue">;
  readonly timeZone: string;
}

/** With the weekday, in the performance's own zone. */
export function startOf({ rules, timeZone }: Occasion): string | undefined {
  if (!rules.startsAt) return undefined;
  return new Date(rules.startsAt).toLocaleString(locale.value, {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZone,
    timeZoneName: "short",
  });
}
