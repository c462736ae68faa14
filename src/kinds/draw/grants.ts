import { hash } from "node:crypto";
import type { GrantRequest } from "./rules/grant-chances.ts";

interface AskedGrant {
  readonly userId: string;
  readonly chances: number;
  readonly reference: string;
  readonly reason?: string | undefined;
}

/** Hashed, because a reference is free text and a key has a fixed maximum length. */
export function keyOfReference(reference: string): string {
  return hash("sha256", reference, "base64url");
}

export function toGrantRequest({ userId, chances, reference, reason }: AskedGrant): GrantRequest {
  return {
    userId,
    key: keyOfReference(reference),
    digest: `${chances}`,
    reference,
    chances,
    reason: reason ?? null,
  };
}
