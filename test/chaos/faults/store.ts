import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { promisify } from "node:util";
import { findProgram } from "../../support/services.ts";
import { withDatabase } from "../checker/database.ts";
import { poll, prove, until } from "../waiting.ts";

export async function crashDatabase({ stack }) {
  await stack.database.crash();
  const isDown = await withDatabase(stack.store, () => false).catch(() => true);
  prove(isDown, "the database was down");
  return { fix: () => stack.database.revive() };
}

/** The kernel refuses the node any write beyond a size, as it would on a disk with no room. */
export async function fillDisk({ stack, random }) {
  const { log, nodes, store } = stack;
  const prlimit = findProgram("prlimit", "util-linux");
  const limit = (bytes) =>
    promisify(execFile)(prlimit, [`--pid=${nodes[0].child.pid}`, `--fsize=${bytes}:`]);
  const since = log.length;
  const hasFailed = () =>
    log.slice(since).some((line) => /disk I\/O error|disk is full/.test(line));
  // The last room runs out in the middle of a commit, unless the log is being reused from its start.
  await limit(statSync(`${store}-wal`).size + random.between(1, 50_000));
  if (!(await poll(hasFailed, { limitMs: 500 }))) await limit(0);
  await until("a commit failed for want of room", hasFailed);
  return { fix: () => limit("unlimited") };
}
