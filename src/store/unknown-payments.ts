import { hash } from "node:crypto";
import type { Instant } from "../core/campaign.ts";
import type { Capture } from "../core/payments/payment.ts";
import type { UnknownPaymentRow } from "./payment-tables.ts";
import { isRecordId, newRecordId } from "./record-id.ts";
import type { Session } from "./session.ts";

/** Money that a provider has taken for this shop, under an id that it has no record of. */
export interface UnknownPayment extends Capture {
  readonly id: string;
  readonly provider: string;
  /** The id under which the provider took it. */
  readonly paymentId: string;
  readonly status: UnknownPaymentRow["status"];
  /** What the operator did about it. */
  readonly note: string | null;
  readonly createdAt: Instant;
  readonly settledAt: Instant | null;
}

export type Arrival = Capture & Pick<UnknownPayment, "provider" | "paymentId">;

/** Undefined if it was recorded before. */
export async function addUnknownPayment(
  session: Session,
  { provider, paymentId, transactionId, amount, currency }: Arrival,
  now: Instant,
): Promise<UnknownPayment | undefined> {
  const id = newRecordId(now);
  await session.insertUnlessPresent("unknown_payments", "fingerprint", {
    fingerprint: hash("sha256", `${provider} ${transactionId}`, "hex"),
    id,
    provider,
    payment_id: paymentId,
    transaction_id: transactionId,
    amount,
    currency,
    status: "open",
    note: null,
    created_at: now,
    settled_at: null,
  });
  return lockUnknownPayment(session, id);
}

export async function lockUnknownPayment(
  { db, dialect }: Session,
  id: string,
): Promise<UnknownPayment | undefined> {
  if (!isRecordId(id)) return undefined;
  const select = db.selectFrom("unknown_payments").selectAll().where("id", "=", id);
  const row = await select.modifyEnd(dialect.forUpdate).executeTakeFirst();
  return row && toUnknownPayment(row);
}

export async function updateUnknownPayment(
  { db }: Session,
  { id, status, note, settledAt }: UnknownPayment,
): Promise<void> {
  await db
    .updateTable("unknown_payments")
    .set({ status, note, settled_at: settledAt })
    .where("id", "=", id)
    .execute();
}

interface Search {
  readonly status?: UnknownPayment["status"] | undefined;
  readonly before?: string | undefined;
  readonly limit: number;
}

/** Newest first. */
export async function listUnknownPayments(
  { db }: Session,
  { status, before, limit }: Search,
): Promise<UnknownPayment[]> {
  let select = db.selectFrom("unknown_payments").selectAll();
  if (status !== undefined) select = select.where("status", "=", status);
  if (before !== undefined) select = select.where("id", "<", before);
  return (await select.orderBy("id", "desc").limit(limit).execute()).map(toUnknownPayment);
}

export async function countOpenUnknownPayments({ db }: Session): Promise<number> {
  const { count } = await db
    .selectFrom("unknown_payments")
    .select(({ fn }) => fn.countAll<number>().as("count"))
    .where("status", "=", "open")
    .executeTakeFirstOrThrow();
  return count;
}

function toUnknownPayment(row: UnknownPaymentRow): UnknownPayment {
  return {
    id: row.id,
    provider: row.provider,
    paymentId: row.payment_id,
    transactionId: row.transaction_id,
    amount: row.amount,
    currency: row.currency,
    status: row.status,
    note: row.note,
    createdAt: row.created_at,
    settledAt: row.settled_at,
  };
}
