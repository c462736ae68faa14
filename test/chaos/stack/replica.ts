import { execFile } from "node:child_process";
import { chownSync, mkdtempSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findProgram, freePort, supervise } from "../../support/services.ts";
import { withDatabase } from "../checker/database.ts";

/** Copies a running PostgreSQL, and starts the copy as a replica that streams from `sourcePort`. */
export async function startReplica(primary, sourcePort) {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "rushgate-postgres-")), await freePort()];
  const { uid, gid } = statSync(primary.folder);
  chownSync(folder, uid, gid);
  const options = { cwd: folder, uid, gid };
  const source = ["--host=127.0.0.1", `--port=${sourcePort}`, "--username=postgres"];
  const copying = [`--pgdata=${folder}`, "--write-recovery-conf", "--checkpoint=fast", "--no-sync"];
  const basebackup = findProgram("pg_basebackup", "postgresql");
  await promisify(execFile)(basebackup, [...source, ...copying], options);

  // It keeps the primary's settings. Of an option that is given twice, the last counts.
  const [program, ...args] = primary.process.spawnargs;
  args.push("-D", folder, "-p", `${port}`, "-k", folder);
  const url = Object.assign(new URL(primary.url), { port }).href;
  const probe = () => withDatabase(url, () => {});
  return supervise(url, folder, [program, args, options], "SIGQUIT", probe);
}
