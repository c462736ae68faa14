import { setFlagsFromString } from "node:v8";

/** Suits V8's collector to a server whose requests wait for a commit. It holds for the whole process. */
export function tuneHeap(): void {
  // Requests that outlive one collection would teach V8 to put all later ones in the old generation.
  setFlagsFromString("--no-allocation-site-pretenuring");
  // By default each thread's heap grows to four times what is alive.
  setFlagsFromString("--heap-growing-percent=50");
}
