import type { CampaignStatus } from "../core/campaign.ts";
import type { OrderStatus } from "../core/order.ts";
import type { AccountTables } from "./account-tables.ts";
import type { RecipientRow } from "./broadcast-recipients.ts";
import type { BroadcastRow } from "./broadcasts.ts";
import type { FairnessTables } from "./fairness-tables.ts";
import type { OperatorKeyRow } from "./operator-keys.ts";
import type { PaymentTables } from "./payment-tables.ts";

/** JSON text. It is never queried, so it needs no JSON column type. */
type Json = string;

export interface CampaignRow {
  id: string;
  kind: string;
  status: CampaignStatus;
  title: string;
  description: string;
  pictures: Json | null;
  currency: string;
  time_zone: string;
  opens_at: number | null;
  closes_at: number | null;
  hold_seconds: number;
  per_user_limit: number | null;
  user_per_second: number;
  ip_per_second: number;
  rules: Json;
  fairness: Json | null;
  selling: Json | null;
  details: Json | null;
  show_id: string | null;
  created_at: number;
  cancelled_at: number | null;
  archived_at: number | null;
  rehearsal_of: string | null;
  cool_until: number | null;
  due_at: number | null;
  drawn_at: number | null;
  version: number;
  history: Json | null;
  ledger_length: number;
  item_count: number;
}

export interface ItemRow {
  campaign_id: string;
  item_key: string;
  position: number;
  /** The campaign's version when the row last changed. */
  version: number;
  name: string;
  description: string;
  picture: string | null;
  price: number;
  list_price: number | null;
  per_user_limit: number | null;
  details: Json | null;
  extras: Json | null;
  is_hidden: 1 | null;
  due_at: number | null;
  total: number;
  available: number;
  held: number;
  sold: number;
}

export interface OrderRow {
  no: string;
  campaign_id: string;
  position: number;
  user_id: string;
  request_key: string;
  request_digest: string;
  status: OrderStatus;
  amount: number;
  currency: string;
  order_lines: Json;
  address: Json | null;
  note: string | null;
  tracking_number: string | null;
  hold_ends_at: number | null;
  due_at: number | null;
  created_at: number;
  history: Json;
  notices: Json | null;
  details: Json | null;
  extras: Json | null;
}

export interface LedgerRow {
  campaign_id: string;
  seq: number;
  at: number;
  item_key: string;
  order_no: string | null;
  reason: string;
  available_change: number;
  held_change: number;
  sold_change: number;
  seats: Json | null;
  request_id: string | null;
  available: number;
  held: number;
  sold: number;
}

export interface ConfirmationRow {
  order_no: string;
  reference: string;
  amount: number;
  at: number;
  refusal: Json | null;
}

export interface AuditRow {
  campaign_id: string;
  /** The campaign's version when the last finished audit began. */
  version: number;
  started_at: number;
  /** No worker starts an audit before this time: one is running, or the pause after it is. */
  taken_until: number;
  was_closed: 0 | 1;
  problems: Json | null;
  /** Short digests of the mismatches already reported, so that a new one can be recognised. */
  findings: Json | null;
  /** Why the latest audit could not be finished. */
  unfinished: string | null;
  failing_since: number | null;
}

export interface InstallationRow {
  only_row: 1;
  id: string;
  jwt_secret_fingerprint: string;
  secret_fingerprint: string;
}

/** Each kind adds its own, beside their declarations. */
export interface Tables extends AccountTables, PaymentTables, FairnessTables {
  campaigns: CampaignRow;
  items: ItemRow;
  orders: OrderRow;
  ledger: LedgerRow;
  confirmations: ConfirmationRow;
  reservations: { campaign_id: string; name: string; order_no: string | null };
  standings: { campaign_id: string; name: string; value: Json };
  audits: AuditRow;
  broadcasts: BroadcastRow;
  broadcast_recipients: RecipientRow;
  probes: { id: string };
  operator_keys: OperatorKeyRow;
  pictures: { id: string; content_type: string; bytes: Buffer; created_at: number };
  /** The order and the worker are empty where they were not recorded. */
  work_pictures: { picture_id: string; order_no: string; user_id: string; is_private: 0 | 1 };
  unused: { table_name: string; id: string; since: number };
  shop: { only_row: 1; profile: Json };
  installation: InstallationRow;
  data_key: { only_row: 1; sealed_key: string };
  migrations: { version: number; applied_at: number };
}
