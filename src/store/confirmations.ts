import type { Confirmation } from "../core/change.ts";
import type { Session } from "./session.ts";
import type { ConfirmationRow } from "./tables.ts";

export async function findConfirmations(
  { db, dialect }: Session,
  orderNumbers: readonly string[],
): Promise<Confirmation[]> {
  const rows = await db
    .selectFrom("confirmations")
    .selectAll()
    .where(dialect.isOneOf("order_no", orderNumbers))
    .execute();
  return rows.map(({ order_no, reference, amount, at, refusal }) => ({
    orderNo: order_no,
    reference,
    amount,
    at,
    refusal: refusal === null ? null : JSON.parse(refusal),
  }));
}

export function toConfirmationRow(confirmation: Confirmation): ConfirmationRow {
  const { orderNo, reference, amount, at, refusal } = confirmation;
  return { order_no: orderNo, reference, amount, at, refusal: refusal && JSON.stringify(refusal) };
}
