import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { chardet } from "jschardet";

const unicode = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];

// The detector cannot be paused, and needs over 100 ms to unpack its model, so it gets a thread.
const workerSource = `
  const { parentPort, workerData: { library, bytes, options } } = require("node:worker_threads");
  parentPort.postMessage(require(library).chardet.detect(bytes, options).encoding);
`;

/** Undefined if it is not text. Only one `legacy` encoding is tried, since a few rows cannot tell two apart. */
export async function detectEncoding(bytes: Buffer, legacy: string): Promise<string | undefined> {
  const options: chardet.DetectOptions = {
    includeEncodings: [...unicode, legacy],
    noMatchEncoding: legacy,
    maxBytes: Math.max(bytes.length, 1),
  };
  const library = createRequire(import.meta.url).resolve("jschardet");
  const workerData = { library, bytes, options };
  const worker = new Worker(workerSource, { eval: true, execArgv: [], workerData });
  const [detected] = (await once(worker, "message")) as [string | null];
  // The detector has one name for both byte order marks, and iconv-lite needs to be told which.
  if (detected === "UTF-16") return bytes[0] === 0xfe ? "utf-16-be" : "utf-16-le";
  return detected?.toLowerCase().replace(/^(ascii|utf-8-sig)$/, "utf-8");
}
