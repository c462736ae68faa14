import type { PaymentStatus } from "../core/payments/payment.ts";
import type { RefundReason, RefundStatus } from "../core/payments/refund.ts";

type Json = string;

export interface PaymentRow {
  id: string;
  campaign_id: string;
  order_no: string;
  provider: string;
  method: string;
  status: PaymentStatus;
  amount: number;
  currency: string;
  created_at: number;
  expires_at: number;
  next_step: Json | null;
  reference: string | null;
  captured: number;
  captured_currency: string | null;
  transaction_id: string | null;
  paid_at: number | null;
  /** The order's number, if this payment confirmed it. It is unique. */
  pays_for: string | null;
  refunded: number;
}

export interface RefundRow {
  id: string;
  campaign_id: string;
  order_no: string;
  payment_id: string | null;
  reference: string | null;
  request: string | null;
  reason: RefundReason;
  refund_lines: Json;
  amount: number;
  currency: string;
  status: RefundStatus;
  number: string;
  failure: Json | null;
  created_at: number;
  updated_at: number;
}

export const unknownPaymentStatuses = ["open", "settled"] as const;

export interface UnknownPaymentRow {
  /** Of the provider and its transaction, so that a repeated notification adds no row. */
  fingerprint: string;
  id: string;
  provider: string;
  payment_id: string;
  transaction_id: string;
  amount: number;
  currency: string;
  status: (typeof unknownPaymentStatuses)[number];
  note: string | null;
  created_at: number;
  settled_at: number | null;
}

export const jobStatuses = ["pending", "done", "failed"] as const;

export interface JobRow {
  id: string;
  lane: string;
  subject: string;
  payload: Json;
  status: (typeof jobStatuses)[number];
  /** Null once it has ended. While it runs, the end of the worker's lease. */
  due_at: number | null;
  attempts: number;
  failures: number;
  log: Json;
  created_at: number;
}

export interface WebhookRow {
  id: string;
  url: string;
  description: string;
  /** Null for every type. */
  events: Json | null;
  /** JSON: the permissions whose guarded fields it is sent. */
  grants: string;
  sealed_secret: string;
  sealed_old_secret: string | null;
  rotated_at: number | null;
  disabled_at: number | null;
  created_at: number;
}

/** Money, and work for the outside world. */
export interface PaymentTables {
  payments: PaymentRow;
  refunds: RefundRow;
  unknown_payments: UnknownPaymentRow;
  call_bookings: { name: string; free_at: number; holder: string | null };
  outbox: JobRow;
  webhooks: WebhookRow;
}
