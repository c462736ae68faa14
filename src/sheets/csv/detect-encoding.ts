import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { chardet } from "jschardet";

const trusted = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"];

// Candidates only so that they are not mistaken for GBK. They are too easily confused with each
// other, and with GBK that starts late in a file, to be read without being asked for.
const doubtful = ["cp1252", "big5", "cp932", "cp949"];

// The detector cannot be paused, and needs over 100 ms to unpack its model, so it gets a thread.
const workerSource = `
  const { parentPort, workerData: { library, bytes, options } } = require("node:worker_threads");
  parentPort.postMessage(require(library).chardet.detect(bytes, options).encoding);
`;

/** Undefined where the detector's answer cannot be relied on. */
export async function detectEncoding(bytes: Buffer): Promise<string | undefined> {
  const options: chardet.DetectOptions = {
    includeEncodings: [...trusted, ...doubtful],
    maxBytes: Math.max(bytes.length, 1),
  };
  const library = createRequire(import.meta.url).resolve("jschardet");
  const workerData = { library, bytes, options };
  const worker = new Worker(workerSource, { eval: true, execArgv: [], workerData });
  const [detected] = (await once(worker, "message")) as [string | null];
  const encoding = detected?.toLowerCase() ?? "";
  return trusted.includes(encoding) ? encoding.replace("-sig", "") : undefined;
}
