import { adjustOrder } from "../pricing/adjust-order.ts";
import { confirmOrder } from "../rules/confirm-order.ts";
import { correctAddress } from "../rules/fulfil-orders.ts";
import { cancelCampaign, undoOrder } from "./cancel-campaign.ts";
import { recordRefund, retryRefund, settleRefundByHand } from "./follow-refund.ts";
import { refundOrder, refundOwnOrder } from "./refund-order.ts";
import { capturePayment, endPayment } from "./settle-payment.ts";
import { openPayment, recordStart } from "./start-payment.ts";

/** For every kind whose orders are paid for. */
export const paymentRules = {
  confirmOrder,
  adjustOrder,
  correctAddress,
  openPayment,
  recordStart,
  capturePayment,
  endPayment,
  refundOrder,
  refundOwnOrder,
  recordRefund,
  retryRefund,
  settleRefundByHand,
  cancelCampaign,
  undoOrder,
};
