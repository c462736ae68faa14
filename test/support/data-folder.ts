import { existsSync, mkdtempSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const memory = "/dev/shm";
const { bavail = 0, bsize = 0 } = existsSync(memory) ? statfsSync(memory) : {};
// A container often has only 64 MB there.
const parent = bavail * bsize > 4 * 2 ** 30 ? memory : tmpdir();

/** An empty data folder. It is in memory where possible, so that no commit waits for a disk. */
export function makeDataFolder() {
  return mkdtempSync(join(parent, "rushgate-test-"));
}
