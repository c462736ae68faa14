import { t } from "../messages/translate.ts";

interface NamedSeat {
  readonly section: string;
  readonly row: string;
  readonly number: number;
}

export function seatName(seat: NamedSeat | null): string {
  if (!seat) return t("tickets.standing");
  return t("tickets.seatName", { section: seat.section, row: seat.row, number: seat.number });
}

/** In fours, to be read aloud. The door ignores the spaces. */
export function spacedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, "$1 ");
}
