import { hash } from "node:crypto";

/** Tells whether a repeated key comes with the same request. Digests are stored, so this must never change. */
export function digestOf(meaning: string): string {
  return hash("sha256", meaning, "base64url").slice(0, 16);
}
