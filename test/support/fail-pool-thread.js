// Loaded into a node before the product. The first thread that tries to listen on a port fails to.
import { existsSync, writeFileSync } from "node:fs";
import { Server } from "node:net";
import { join } from "node:path";
import { isMainThread, workerData } from "node:worker_threads";

const mark = isMainThread ? undefined : join(workerData.settings.dataDir, "has-failed");
if (mark && !existsSync(mark))
  Server.prototype.listen = () => {
    writeFileSync(mark, "");
    throw new Error("too many open files");
  };
