import { type RefundReason, sharedRefundReasons } from "../core/payments/refund.ts";
import { kindChoice } from "./kind-slots.ts";

export const RefundReasonOut = kindChoice<RefundReason>("refundReason", sharedRefundReasons);
