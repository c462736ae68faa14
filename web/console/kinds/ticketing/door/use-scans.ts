import type { Answer, Problem, Result } from "rushgate/client";
import { type ShallowRef, shallowRef } from "vue";
import { api } from "../../../api/client.ts";
import { newKey } from "../../../api/new-key.ts";
import { type Shown, UndecidedScans } from "./undecided-scans.ts";

export type DoorTicket = Answer<"checkIn">;

export interface Scan {
  readonly shown: Shown;
  readonly verdict:
    | NonNullable<Problem["verdict"]>
    | "checking"
    | "unknown"
    | "undecided"
    | "wrong_day";
  /** An admission that is now old, and so must not be mistaken for the next person's. */
  readonly isPast?: true;
  readonly ticket?: DoorTicket;
  readonly problem?: Problem;
}

interface Scans {
  readonly latest: ShallowRef<Scan | undefined>;
  /** Resolves once there is a verdict. Scans are decided in the order given. */
  scan(shown: Shown): Promise<void>;
}

interface Desk {
  /** Whether the operator must first confirm that this performance is the one meant. */
  isInDoubt(): boolean;
  /** The counts or the state of the performance have changed. */
  onChange(): void;
}

/** Shorter than the camera takes to scan the same code again. */
const greenMs = 2500;

export function useScans(id: string, { isInDoubt, onChange }: Desk): Scans {
  const latest = shallowRef<Scan>();
  const undecided = new UndecidedScans(sessionStorage);
  let queue = Promise.resolve();

  async function send(shown: Shown): Promise<Scan> {
    const key = undecided.keyOf(shown) ?? newKey();
    undecided.add(shown, key);
    const scan = toScan(
      shown,
      await api.post("/v1/admin/campaigns/{id}/check-ins", { path: { id }, key, body: shown }),
    );
    if (scan.verdict !== "undecided") undecided.remove(shown);
    // The answer that was lost may have been to an admission of this ticket from a search.
    const searched = scan.verdict === "used" && scan.ticket && { ticketId: scan.ticket.id };
    return searched && undecided.keyOf(searched) ? send(searched) : scan;
  }

  async function decide(shown: Shown): Promise<void> {
    latest.value = { shown, verdict: "checking" };
    const scan: Scan = isInDoubt() ? { shown, verdict: "wrong_day" } : await send(shown);
    latest.value = scan;
    // Browsers log an error for a vibration before the first tap.
    if (navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(scan.verdict === "admitted" ? 80 : [200, 100, 200]);
    }
    if (scan.verdict === "admitted" || scan.verdict === "cancelled") onChange();
    if (scan.verdict !== "admitted") return;
    setTimeout(() => {
      if (latest.value === scan) latest.value = { ...scan, isPast: true };
    }, greenMs);
  }

  return {
    latest,
    scan(shown): Promise<void> {
      queue = queue.then(() => decide(shown));
      return queue;
    },
  };
}

export function toScan(shown: Shown, result: Result<DoorTicket>): Scan {
  if (result.ok)
    return { shown, verdict: result.data.usedAt ? "admitted" : "unused", ticket: result.data };
  const { problem } = result;
  const isUnknown = problem.code === "not_found" || problem.code === "invalid_request";
  const verdict = problem.verdict ?? (isUnknown ? "unknown" : "undecided");
  return { shown, verdict, ticket: problem.ticket, problem };
}
