import { availableParallelism } from "node:os";
import type { Logger } from "pino";
import type { Piscina } from "piscina";
import { type Printer, printJobs } from "../notify/print/printer.ts";

const idleMs = 30_000;
const mostWaiting = 50;

/** Its threads start when there is something to print, and end when there has been nothing for a while. */
export function createPrinter(log: Logger): Printer {
  // Threads cannot load TypeScript, which the source is in development.
  if (!import.meta.url.endsWith(".js")) return { ...printJobs, isBusy: () => false };
  let pool: Promise<Piscina> | undefined;
  let waiting = 0;

  function onThread(name: keyof typeof printJobs): <Result>(input: unknown) => Promise<Result> {
    return async (input) => {
      pool ??= openPool(log);
      waiting += 1;
      try {
        return await (await pool).run(input, { name });
      } finally {
        waiting -= 1;
      }
    };
  }

  return {
    pdf: onThread("pdf"),
    logo: onThread("logo"),
    qrCodes: onThread("qrCodes"),
    isBusy: () => waiting >= mostWaiting,
  };
}

async function openPool(log: Logger): Promise<Piscina> {
  const { Piscina } = await import("piscina");
  const pool = new Piscina({
    filename: new URL("./print-thread.js", import.meta.url).href,
    minThreads: 0,
    // Each holds its own copy of the fonts.
    maxThreads: availableParallelism() > 4 ? 2 : 1,
    idleTimeout: idleMs,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 24 },
  });
  // The next job starts another.
  return pool.on("error", (err: Error) => log.warn({ err }, "a print thread failed"));
}
