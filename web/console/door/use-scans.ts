import type { Answer, Problem, Result } from "rushgate/client";
import { type ShallowRef, shallowRef } from "vue";
import { api } from "../api/client.ts";
import { newKey } from "../api/new-key.ts";

export type DoorTicket = Answer<"checkIn">;

export interface Scan {
  readonly code: string;
  readonly verdict: NonNullable<Problem["verdict"]> | "checking" | "unknown" | "undecided";
  /** An admission that is no longer news, and so must not look like the next person's. */
  readonly isPast?: true;
  readonly ticket?: DoorTicket;
  readonly problem?: Problem;
}

interface Scans {
  readonly latest: ShallowRef<Scan | undefined>;
  /** Resolves once there is a verdict. Scans are decided in the order given. */
  scan(code: string): Promise<void>;
}

/** Shorter than the camera takes to scan the same code again. */
const greenMs = 2500;
const retryMs = 120_000;

export function useScans(id: string, onAdmitted: () => void): Scans {
  const latest = shallowRef<Scan>();
  /** These may have been admitted. Under the same key they still are, and do not show as used. */
  const undecidedKeys = new Map<string, { key: string; at: number }>();
  let queue = Promise.resolve();

  async function decide(code: string): Promise<void> {
    latest.value = { code, verdict: "checking" };
    const earlier = undecidedKeys.get(code);
    // Later on, the same code is more likely a copy than a retry.
    const { key, at } =
      earlier && Date.now() - earlier.at < retryMs ? earlier : { key: newKey(), at: Date.now() };
    const scan = toScan(
      code,
      await api.post("/v1/admin/campaigns/{id}/check-ins", { path: { id }, key, body: { code } }),
    );
    if (scan.verdict === "undecided") undecidedKeys.set(code, { key, at });
    else undecidedKeys.delete(code);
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
    scan(code): Promise<void> {
      queue = queue.then(() => decide(code));
      return queue;
    },
  };
}

function toScan(code: string, result: Result<DoorTicket>): Scan {
  if (result.ok) return { code, verdict: "admitted", ticket: result.data };
  const { problem } = result;
  const isUnknown = problem.code === "not_found" || problem.code === "invalid_request";
  const verdict = problem.verdict ?? (isUnknown ? "unknown" : "undecided");
  return { code, verdict, ticket: problem.ticket, problem };
}
