import { randomBytes } from "node:crypto";
import { type Commit, type History, withCommit } from "../core/history.ts";
import { ByteCache } from "../runtime/byte-cache.ts";

/** This process's last commit to each subject. Forgetting one costs only a new stamp. */
const ownLast = new ByteCache<string, Commit>(4);

const newStamp = (): string => randomBytes(8).toString("base64url");

/** The history to write with a new version of a campaign or list. The caller holds its lock. */
export function stampCommit(subject: string, history: History, version: number): History {
  const stamped = withCommit(history, version, newStamp, ownLast.get(subject));
  ownLast.set(subject, stamped[0]);
  return stamped;
}

/** A row that has had no stamped commit has an empty history. */
export function toHistory(text: string | null | undefined): History {
  return JSON.parse(text ?? "[]");
}
