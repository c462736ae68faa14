import type { Kysely, SelectQueryBuilder } from "kysely";
import type { KeyedRequest } from "../core/order.ts";
import type { Session } from "./session.ts";

/** The columns of every row that one request made. */
export interface RequestColumns {
  campaign_id: string;
  position: number;
  user_id: string;
  request_key: string;
  request_digest: string;
  created_at: number;
}

export interface Requested extends KeyedRequest {
  readonly campaignId: string;
  readonly position: number;
}

export function fromRequestColumns(row: RequestColumns): Requested {
  return {
    campaignId: row.campaign_id,
    position: row.position,
    userId: row.user_id,
    key: row.request_key,
    digest: row.request_digest,
  };
}

export function toRequestColumns(value: Requested, at: number): RequestColumns {
  return {
    campaign_id: value.campaignId,
    position: value.position,
    user_id: value.userId,
    request_key: value.key,
    request_digest: value.digest,
    created_at: at,
  };
}

type AnyRequests = Record<string, RequestColumns & { item_key: string }>;
export type RequestSelect = SelectQueryBuilder<AnyRequests, string, object>;

/** For the queries that are the same in every table with these columns. */
export function selectRequests({ db }: Session, table: string): RequestSelect {
  return (db as unknown as Kysely<AnyRequests>).selectFrom(table) as RequestSelect;
}
