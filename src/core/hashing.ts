import type { Random } from "./order-number.ts";

/** Both take UTF-8 text and answer lower-case hex. The server and the browser each bring their own. */
export interface Hashing {
  sha256(text: string): string;
  hmacSha256(key: string, text: string): string;
}

/** 256 bits, in hex. */
export function newSeed(random: Random): string {
  return Array.from({ length: 8 }, () =>
    random(2 ** 32)
      .toString(16)
      .padStart(8, "0"),
  ).join("");
}
