import type { Readable } from "node:stream";
import { isMainThread } from "node:worker_threads";
import { type Logger, pino } from "pino";

const maxUnwrittenBytes = 16 * 1024 * 1024;

let output: ReturnType<typeof pino.destination> | undefined;

/** JSON lines on standard output. A reader that stalls, or a full disk, loses lines and stops no sale. */
export function createLog(level: string): Logger {
  if (isMainThread) output ??= openOutput();
  return pino({ level, base: null, serializers: { err: describeError } }, output ?? process.stdout);
}

/** The lines of other threads and processes are written here, and whole, so that no two are mixed. */
export function forwardLog(lines: Readable): void {
  let unfinished = "";
  lines.setEncoding("utf8").on("data", (chunk: string) => {
    const text = unfinished + chunk;
    const end = text.lastIndexOf("\n") + 1;
    unfinished = text.slice(end);
    output?.write(text.slice(0, end));
  });
}

function openOutput(): ReturnType<typeof pino.destination> {
  const opened = pino.destination({ sync: false, maxLength: maxUnwrittenBytes });
  let isFailing = false;
  opened.on("error", () => (isFailing = true)).on("drain", () => (isFailing = false));
  // At exit, pino would try for ever to write what is left.
  process.prependListener("exit", () => isFailing && opened.destroy());
  return opened;
}

/** Logs only chosen fields, since libraries attach commands, requests and recipients to errors. */
function describeError(error: unknown): object {
  return error instanceof Error
    ? { type: error.name, message: error.message, stack: error.stack }
    : { message: String(error) };
}

/**
 * For faults that a crowd can repeat thousands of times a second. Each warning or error is written
 * once in `quietMs`, with the number of times that it was left out since.
 */
export function throttledLogger(log: Logger, quietMs = 5000): Logger {
  const seen = new Map<string, { at: number; skipped: number }>();
  const child = log.child({});
  for (const level of ["warn", "error"] as const) {
    child[level] = ((fields: object, message: string): void => {
      const last = seen.get(message);
      if (last && performance.now() - last.at < quietMs) {
        last.skipped += 1;
        return;
      }
      seen.set(message, { at: performance.now(), skipped: 0 });
      log[level](last?.skipped ? { ...fields, skipped: last.skipped } : fields, message);
    }) as Logger["warn"];
  }
  return child;
}
