import { createHmac, hash, randomBytes, timingSafeEqual } from "node:crypto";

export function randomSecret(bytes = 32): string {
  return randomBytes(bytes).toString("base64url");
}

/** For storing secrets that are long and random, and so need no slow hash. */
export function secretDigestOf(secret: string): string {
  return hash("sha256", secret, "hex");
}

/** Compares digests, so that the time taken reveals neither the secret nor its length. */
export function isSameSecret(first: string, second: string): boolean {
  return timingSafeEqual(hash("sha256", first, "buffer"), hash("sha256", second, "buffer"));
}

/** Signs text for one purpose, so that the signature is not valid for any other. */
export function sign(secret: string, purpose: string, text: string): string {
  return createHmac("sha256", secret).update(`${purpose}\n${text}`).digest("hex");
}
