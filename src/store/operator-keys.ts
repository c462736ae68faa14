import type { Instant } from "../core/campaign.ts";
import { type Refusal, refuse } from "../core/refusal.ts";
import type { Session } from "./session.ts";

/** The idempotency key of an operator's call. */
export interface OperatorKey {
  /** A digest of the key and of whose it is. */
  readonly id: string;
  /** Of what was asked for. */
  readonly digest: string;
}

export interface OperatorKeyRow {
  id: string;
  /** These two are null until a call with the key succeeds. */
  digest: string | null;
  target: string | null;
  expires_at: number;
}

const operatorKeyLifeMs = 7 * 86_400_000;

/**
 * Answers the id of what the key has already made or changed, if anything. The key stays locked
 * until the transaction ends, so the same call on another node waits here and then finds this one.
 */
export async function recallKey(
  session: Session,
  key: OperatorKey | undefined,
): Promise<{ readonly id: string } | Refusal | undefined> {
  if (!key) return undefined;
  const { id } = key;
  const expires_at = (await session.now()) + operatorKeyLifeMs;
  await session.insertUnlessPresent("operator_keys", "id", {
    id,
    digest: null,
    target: null,
    expires_at,
  });
  const { digest, target } = await session.db
    .selectFrom("operator_keys")
    .selectAll()
    .where("id", "=", id)
    .modifyEnd(session.dialect.forUpdate)
    .executeTakeFirstOrThrow();
  if (target === null) return undefined;
  return digest === key.digest ? { id: target } : refuse("key_reused");
}

/** The transaction must have called `recallKey`. */
export async function recordKey(
  { db }: Session,
  { id, digest }: OperatorKey,
  target: string,
  now: Instant,
): Promise<void> {
  const expires_at = now + operatorKeyLifeMs;
  await db
    .updateTable("operator_keys")
    .set({ digest, target, expires_at })
    .where("id", "=", id)
    .execute();
}
