import type { Answer } from "rushgate/client";

export type Layout = Answer<"getSeats">;
export type Seat = Layout["seats"][number];
export type SeatKind = NonNullable<Seat["kind"]>;

export const seatKinds: readonly SeatKind[] = ["wheelchair", "companion", "restricted_view"];

/** Decodes the `taken` of an availability answer. */
export function readTaken(base64: string): Uint8Array {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

export function isTaken(taken: Uint8Array, index: number): boolean {
  return (((taken[index >> 3] ?? 0) >> (index & 7)) & 1) === 1;
}
