import { type ShallowRef, shallowRef } from "vue";
import { isPassage } from "./offline/door-list.ts";
import type { Scan } from "./scan.ts";
import type { Shown } from "./undecided-scans.ts";

interface Scans {
  readonly latest: ShallowRef<Scan | undefined>;
  /** Resolves once there is a verdict. Scans are decided in the order given. */
  scan(shown: Shown): Promise<void>;
}

interface Desk {
  check(shown: Shown): Promise<Scan>;
  onVerdict(scan: Scan): void;
}

/** Shorter than the camera takes to scan the same code again. */
const greenMs = 2500;

export function useScans({ check, onVerdict }: Desk): Scans {
  const latest = shallowRef<Scan>();
  let queue = Promise.resolve();

  async function decide(shown: Shown): Promise<void> {
    latest.value = { shown, verdict: "checking" };
    const scan = await check(shown);
    latest.value = scan;
    onVerdict(scan);
    if (!isPassage(scan.verdict)) return;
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
