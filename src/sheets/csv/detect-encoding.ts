import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { chardet } from "jschardet";

// With Windows-1252 or Big5 among them, a GBK file that is mostly ASCII is taken for one of those.
const candidates = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"];

// The detector cannot be paused, and needs over 100 ms to unpack its model, so it gets a thread.
const workerSource = `
  const { parentPort, workerData: { library, bytes, options } } = require("node:worker_threads");
  parentPort.postMessage(require(library).chardet.detect(bytes, options).encoding);
`;

/** UTF-8 with a BOM is `utf-8-sig`, and the rest are as iconv-lite names them. Undefined for what is not text. */
export async function detectEncoding(bytes: Buffer): Promise<string | undefined> {
  const options: chardet.DetectOptions = {
    includeEncodings: candidates,
    // The cells that it cannot decode are then refused, each in its row.
    noMatchEncoding: "utf-8",
    maxBytes: Math.max(bytes.length, 1),
  };
  const library = createRequire(import.meta.url).resolve("jschardet");
  const workerData = { library, bytes, options };
  const worker = new Worker(workerSource, { eval: true, execArgv: [], workerData });
  const [detected] = (await once(worker, "message")) as [string | null];
  // The detector has one name for both byte orders, which iconv-lite takes as little-endian.
  if (detected === "UTF-16" && bytes[0] === 0xfe) return "utf-16be";
  return detected?.toLowerCase();
}
