import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The server's address is fixed at build time, and a test's server gets its port later. */
export const placeholderUrl = "http://127.0.0.1:1/rushgate";

export function buildOf(target) {
  return fileURLToPath(new URL(`../dist/test/${target}`, import.meta.url));
}

export function readBuilt(target, file, serverUrl) {
  return readFileSync(join(buildOf(target), file), "utf8").replaceAll(placeholderUrl, serverUrl);
}
