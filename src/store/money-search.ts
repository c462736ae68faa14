import type { SelectQueryBuilder } from "kysely";
import { isOutsideRehearsals } from "./campaigns.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

export interface MoneySearch<Status extends string> {
  /** The id of the last row on the page before. */
  readonly before?: string | undefined;
  readonly limit: number;
  readonly status?: Status | undefined;
  readonly campaignId?: string | undefined;
  readonly orderNo?: string | undefined;
}

/** Payments or refunds, newest first. */
export function selectMoney<Table extends "payments" | "refunds">(
  { db }: Session,
  table: Table,
  { before, limit, status, campaignId, orderNo }: MoneySearch<Tables[Table]["status"]>,
): SelectQueryBuilder<Tables, Table, Tables[Table]> {
  // The two tables agree on these columns.
  let select = db
    .selectFrom(table as "payments")
    .selectAll()
    .where(isOutsideRehearsals(table));
  if (before !== undefined) select = select.where("id", "<", before);
  if (status !== undefined) select = select.where("status", "=", status as never);
  if (campaignId !== undefined) select = select.where("campaign_id", "=", campaignId);
  if (orderNo !== undefined) select = select.where("order_no", "=", orderNo);
  return select.orderBy("id", "desc").limit(limit) as never;
}
