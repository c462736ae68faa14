import { hash, timingSafeEqual } from "node:crypto";

/** Compares digests, so that the time taken reveals neither the key nor its length. */
export function createKeyCheck(adminKey: string): (candidate: string) => boolean {
  const expected = hash("sha256", adminKey, "buffer");
  return (candidate) => timingSafeEqual(hash("sha256", candidate, "buffer"), expected);
}
