import { paymentRules } from "../payments/payment-rules.ts";
import { basicRules } from "./basic-rules.ts";
import { fulfilOrder, fulfilOrders } from "./fulfil-orders.ts";
import { placeOrder } from "./place-order.ts";

/** The commands that shared code sends. A kind takes those that fit it, and may replace any. */
export const sharedCommands = {
  ...basicRules,
  ...paymentRules,
  placeOrder,
  fulfilOrder,
  fulfilOrders,
};
