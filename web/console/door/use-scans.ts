import type { Answer, Problem, Result } from "rushgate/client";
import { type ShallowRef, shallowRef } from "vue";
import { api } from "../api/client.ts";
import { newKey } from "../api/new-key.ts";

export type DoorTicket = Answer<"checkIn">;

/** A code that the visitor shows, or a ticket that a search found. */
export type Shown = { readonly code: string } | { readonly ticketId: string };

export interface Scan {
  readonly shown: Shown;
  readonly verdict: NonNullable<Problem["verdict"]> | "checking" | "unknown" | "undecided";
  /** An admission that is no longer news, and so must not look like the next person's. */
  readonly isPast?: true;
  readonly ticket?: DoorTicket;
  readonly problem?: Problem;
}

interface Scans {
  readonly latest: ShallowRef<Scan | undefined>;
  /** Resolves once there is a verdict. Scans are decided in the order given. */
  scan(shown: Shown): Promise<void>;
}

/** Shorter than the camera takes to scan the same code again. */
const greenMs = 2500;
const retryMs = 120_000;

export function useScans(id: string, onAdmitted: () => void): Scans {
  const latest = shallowRef<Scan>();
  /** These may have been admitted. Under the same key they still are, and do not show as used. */
  const undecidedKeys = new Map<string, { key: string; at: number }>();
  let queue = Promise.resolve();

  async function decide(shown: Shown): Promise<void> {
    latest.value = { shown, verdict: "checking" };
    const name = JSON.stringify(shown);
    const earlier = undecidedKeys.get(name);
    // Later on, the same code is more likely a copy than a retry.
    const { key, at } =
      earlier && Date.now() - earlier.at < retryMs ? earlier : { key: newKey(), at: Date.now() };
    const scan = toScan(
      shown,
      await api.post("/v1/admin/campaigns/{id}/check-ins", { path: { id }, key, body: shown }),
    );
    if (scan.verdict === "undecided") undecidedKeys.set(name, { key, at });
    else undecidedKeys.delete(name);
    latest.value = scan;
    // Browsers log an error for a vibration before the first tap.
    if (navigator.userActivation?.hasBeenActive) {
      navigator.vibrate?.(scan.verdict === "admitted" ? 80 : [200, 100, 200]);
    }
    if (scan.verdict !== "admitted") return;
    onAdmitted();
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

function toScan(shown: Shown, result: Result<DoorTicket>): Scan {
  if (result.ok) return { shown, verdict: "admitted", ticket: result.data };
  const { problem } = result;
  const isUnknown = problem.code === "not_found" || problem.code === "invalid_request";
  const verdict = problem.verdict ?? (isUnknown ? "unknown" : "undecided");
  return { shown, verdict, ticket: problem.ticket, problem };
}
