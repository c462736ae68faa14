import type { Answer } from "rushgate/client";

export type Block = Answer<"liftBlock">;

/** Whom an operator has pointed at, and the reason to suggest. */
export interface Suspect {
  readonly subject: Block["subject"];
  readonly value: string;
  readonly reason: string;
}
