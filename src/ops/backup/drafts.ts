import { randomBytes } from "node:crypto";
import { closeSync, existsSync, fsyncSync, linkSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";

/** Provides an empty temporary file beside `file`, readable only by its owner, and removes it afterwards. */
export async function withDraft<Result>(
  file: string,
  work: (draft: string) => Promise<Result>,
): Promise<Result> {
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  closeSync(openSync(draft, "wx", 0o600));
  try {
    return await work(draft);
  } finally {
    for (const left of [draft, `${draft}-journal`]) rmSync(left, { force: true });
  }
}

/** Gives a flushed draft its name in one step. Unlike renaming, linking never replaces a file. */
export function publish(draft: string, file: string): void {
  try {
    linkSync(draft, file);
  } catch (error) {
    if (existsSync(file)) throw error;
    // Some removable and network disks have no links.
    renameSync(draft, file);
  }
  flushFolder(dirname(file));
}

/** A name is on disk only once its folder is. Windows cannot open a folder, and has no need to. */
export function flushFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
