import { areaAround } from "../../../../shared/seat-map/seat-grid.ts";
import type { Layout, Seat } from "../../../../shared/seat-map/seats.ts";
import { within } from "./geometry.ts";

export function rowOf({ seats }: Layout, { section, row }: Seat): Seat[] {
  return seats.filter((seat) => seat.section === section && seat.row === row);
}

/** The rectangle with these opposite corners, turned as the first one's section is. */
export function areaBetween({ seats, sections }: Layout, first: Seat, second: Seat): Seat[] {
  const frame = {
    ...first,
    angle: sections.find(({ name }) => name === first.section)?.angle ?? 0,
  };
  const { left, top, right, bottom } = areaAround([{ x: 0, y: 0 }, within(frame, second)], 0.3);
  return seats.filter((seat) => {
    const { x, y } = within(frame, seat);
    return x >= left && x <= right && y >= top && y <= bottom;
  });
}

/** The parts of a list as either keyboard types it: `1-4, 9` or `１～４、９`. */
export function listedIn(typed: string): string[] {
  return typed
    .normalize("NFKC")
    .replace(/\s*[\p{Pd}~]\s*/gu, "-")
    .split(/[\s,;、]+/)
    .filter(Boolean);
}

/**
 * A test for the seats that a list names: all, if it is empty. Undefined if it is no such list.
 * The range 11-13 takes in 12A, and 12 alone does not.
 */
export function numbersIn(typed: string): ((number: Seat["number"]) => boolean) | undefined {
  const parts = listedIn(typed.toUpperCase());
  if (!parts.every((part) => /^(\d+-\d+|[\p{L}\d]+)$/u.test(part))) return undefined;
  const ranges = parts.map((part) => part.split("-").map(Number));
  return (number) => {
    const name = `${number}`.toUpperCase();
    const place = typeof number === "number" ? number : Number.parseInt(name, 10) + 0.5;
    return (
      parts.length === 0 ||
      parts.includes(name) ||
      ranges.some((ends) => place >= Math.min(...ends) && place <= Math.max(...ends))
    );
  };
}
