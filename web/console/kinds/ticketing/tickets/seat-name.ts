import type { Seat } from "../../../../shared/seat-map/seats.ts";
import { t } from "../../../messages/translate.ts";

export function seatName(seat: Pick<Seat, "section" | "row" | "number" | "kind"> | null): string {
  if (!seat) return t("tickets.standing");
  const name = t("tickets.seatName", { section: seat.section, row: seat.row, number: seat.number });
  return seat.kind ? t("seats.withKind", { name, kind: t(`seatKind.${seat.kind}`) }) : name;
}

/** In fours, to be read aloud. The door ignores the spaces. */
export function spacedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1 ");
}
