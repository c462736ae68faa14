import type { Instant } from "../../core/campaign.ts";
import { isSameSecret, sign } from "../../runtime/secret-text.ts";

export const ownerLinkMinutes = 30;

/** Proof of having read the server's output. It is signed, so any node can check it. */
export function ownerToken(secret: string, now: Instant): string {
  return signed(secret, now + ownerLinkMinutes * 60_000);
}

export function isOwnerToken(secret: string, token: string, now: Instant): boolean {
  const expiresAt = Number.parseInt(token, 10);
  return expiresAt > now && isSameSecret(token, signed(secret, expiresAt));
}

function signed(secret: string, expiresAt: Instant): string {
  return `${expiresAt}.${sign(secret, "owner link", `${expiresAt}`)}`;
}
