import { hash } from "node:crypto";
import Type, { type Static } from "typebox";
import type { Order } from "../../core/order.ts";
import { named, nullable } from "../../schemas/fields.ts";
import { codesOf } from "./rules/check-in.ts";
import { passesOf } from "./rules/passes.ts";
import { lineOf, type Place, placesOf } from "./rules/places.ts";
import { doorHash } from "./rules/ticket-code.ts";
import { TierName, tierOf } from "./schemas/door.ts";
import { SeatKindName } from "./schemas/tickets.ts";

const column = <Cell extends Type.TSchema>(cell: Cell, description: string): Type.TArray<Cell> =>
  Type.Array(cell, { description });

/** Each ticket has one cell in every column. As a list of objects it would be three times the size. */
export const DoorEntriesOut = named("DoorEntries", {
  hash: column(
    Type.String(),
    "The first 16 characters of the SHA-256, in base64url, of the campaign's id, a space and the code.",
  ),
  ref: column(Type.Integer(), "To send with a scan."),
  state: Type.String({
    description:
      "One letter for each: `v` valid and unused, `i` inside, `o` scanned out, `r` refunded, `x` replaced by another code.",
  }),
  scannedAt: column(Type.Integer(), "Its last scan in seconds since 1970, or 0."),
  row: column(Type.String(), "Empty for a standing place, as its number is."),
  number: Type.Array(Type.String()),
  label: column(Type.Integer(), "An index into `labels`."),
  labels: Type.Array(
    Type.Object({
      item: Type.String(),
      tier: TierName,
      priceTypeName: Type.Optional(Type.String()),
      section: nullable(Type.String()),
      seatKind: Type.Optional(SeatKindName),
    }),
  ),
});

export function hashCode(campaignId: string, code: string): string {
  return hash("sha256", doorHash.textOf(campaignId, code), "base64url").slice(0, doorHash.length);
}

/** What a gate needs to judge tickets by itself. It has no codes, names or order numbers. */
export class DoorList {
  readonly entries: Static<typeof DoorEntriesOut> = {
    ...{ hash: [], ref: [], state: "", scannedAt: [] },
    ...{ row: [], number: [], label: [], labels: [] },
  };
  readonly #labels = new Map<string, number>();

  add(order: Order): void {
    const { entries } = this;
    for (const place of placesOf(order)) {
      const last = passesOf(place).at(-1);
      const use = place.admission && last ? last.direction.charAt(0) : "v";
      for (const code of codesOf(place)) {
        entries.hash.push(hashCode(order.campaignId, code));
        entries.ref.push(order.position);
        entries.state += place.isRefunded ? "r" : code === place.code ? use : "x";
        entries.scannedAt.push(Math.floor((last?.at ?? 0) / 1000));
        entries.row.push(place.seat?.row ?? "");
        entries.number.push(`${place.seat?.number ?? ""}`);
        entries.label.push(this.#labelOf(order, place));
      }
    }
  }

  #labelOf(order: Order, place: Place): number {
    const label = {
      item: place.item,
      tier: tierOf(order, place),
      priceTypeName: lineOf(order, place)?.priceTypeName,
      section: place.seat?.section ?? null,
      seatKind: place.seat?.kind,
    };
    const name = JSON.stringify(label);
    const index = this.#labels.get(name) ?? this.entries.labels.push(label) - 1;
    this.#labels.set(name, index);
    return index;
  }
}
