import type { Answer } from "rushgate/client";
import { personLabel } from "../people/directory.ts";

export type Block = Answer<"liftBlock">;

/** Whom an operator has pointed at, and the reason to suggest. */
export interface Suspect {
  readonly subject: Block["subject"];
  readonly value: string;
  readonly reason: string;
}

export function blockedLabel({ subject, value }: Pick<Block, "subject" | "value">): string {
  return subject === "user" ? personLabel(value) : value;
}
