import { hash } from "node:crypto";

/** Most of a crowd asks for the same thing. */
let last: { readonly meaning?: string; readonly digest: string } = { digest: "" };

/** Tells whether a repeated key comes with the same request. Digests are stored, so this must never change. */
export function digestOf(meaning: string): string {
  if (meaning !== last.meaning)
    last = { meaning, digest: hash("sha256", meaning, "base64url").slice(0, 16) };
  return last.digest;
}
