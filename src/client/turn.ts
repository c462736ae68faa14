import type { Problem } from "./types.ts";

/** Where someone stands with a campaign's waiting room. */
export type Turn =
  /** `used` and `expired` are of a pass. Only `join`, or a call that needs a pass, goes on from them. */
  | { readonly stage: "outside" | "joining" | "used" | "expired" | "sold_out" | "closed" }
  /** Nobody has a position yet: those who wait are shuffled at the opening. */
  | { readonly stage: "early"; readonly waiting: number }
  | {
      readonly stage: "waiting";
      readonly position: number;
      /** An estimate. Null while the line stands still. */
      readonly waitMs: number | null;
      readonly isPaused: boolean;
    }
  | { readonly stage: "admitted"; readonly passEndsAt: string }
  | { readonly stage: "refused"; readonly problem: Problem };

export interface RoomWatch {
  /** Takes a place: after a pass, at the back. It does nothing for someone who has either. */
  join(): void;
  /** The place is kept. */
  stop(): void;
}

export interface RoomOptions {
  /** Whether someone who has never had a place is given one at once. True by default. */
  readonly join?: boolean;
}
