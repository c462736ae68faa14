// Makes PDFs and pictures, with the CPU that the sale leaves.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { printJobs } from "../notify/print/printer.ts";
import { lowerPriority } from "../runtime/threads.ts";

// It holds no lock, so nothing waits for it but its own jobs.
lowerPriority(19);

/** Above this share of the machine's CPU, the node is taken to be in a rush. */
const busyShare = 0.6;
const longestRestMs = 1000;
let restsUntil = 0;

/**
 * V8 compiles and collects for this thread on others, which keep their priority. So in a rush it also
 * rests after each PDF, for twice as long as that took.
 * @public
 */
export async function pdf(input: Parameters<typeof printJobs.pdf>[0]): Promise<Uint8Array> {
  const restMs = restsUntil - performance.now();
  if (restMs > 0) await sleep(restMs);
  const [startedAt, before] = [performance.now(), process.cpuUsage()];
  const printed = await printJobs.pdf(input);
  const { user, system } = process.cpuUsage(before);
  const tookMs = performance.now() - startedAt;
  if ((user + system) / 1000 > tookMs * availableParallelism() * busyShare)
    restsUntil = performance.now() + Math.min(2 * tookMs, longestRestMs);
  return printed;
}

/** @public */
export const { logo, qrCodes } = printJobs;
