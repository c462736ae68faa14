import type { Subject } from "../../core/fairness.ts";

/** Who a request seems to come from. Only the user id is signed for. */
export interface RequestSource {
  readonly userId: string;
  readonly device: string | undefined;
  /** As `clientAddress` writes it. */
  readonly address: string;
}

export interface Visitor extends RequestSource {
  readonly level: number;
  readonly tags: readonly string[];
  readonly pass: string | undefined;
  readonly solution: string | undefined;
  readonly requestId?: string;
}

export function valueOfSubject(
  subject: Subject,
  { userId, device, address }: RequestSource,
): string | undefined {
  return subject === "user" ? userId : subject === "device" ? device : address;
}
