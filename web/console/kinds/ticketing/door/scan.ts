import type { Answer, Problem, Result } from "rushgate/client";
import type { Direction, Entry } from "./offline/door-list.ts";
import type { Shown } from "./undecided-scans.ts";

export type DoorTicket = Answer<"checkIn">;

export interface Scan {
  readonly shown: Shown;
  readonly verdict:
    | NonNullable<Problem["verdict"]>
    | "left"
    | "checking"
    | "unknown"
    | "unlisted"
    | "undecided"
    | "wrong_day";
  /** A passage that is now old, and so must not be mistaken for the next person's. */
  readonly isPast?: true;
  /** The server's verdict has the ticket, and the list's has the entry. */
  readonly ticket?: DoorTicket;
  readonly entry?: Entry;
  readonly problem?: Problem;
}

export function toScan(shown: Shown, result: Result<DoorTicket>, direction?: Direction): Scan {
  if (result.ok) {
    const verdict = direction === "out" ? "left" : result.data.usedAt ? "admitted" : "unused";
    return { shown, verdict, ticket: result.data };
  }
  const { problem } = result;
  const isUnknown =
    problem.code === "not_found" || problem.errors?.some(({ field }) => field === "code");
  const verdict = problem.verdict ?? (isUnknown ? "unknown" : "undecided");
  return { shown, verdict, ticket: problem.ticket, problem };
}
