import { countedGoods } from "../goods.ts";
import { paymentRules } from "../payments/payment-rules.ts";
import { basicRules } from "../rules/basic-rules.ts";
import { fulfilOrder, fulfilOrders } from "../rules/fulfil-orders.ts";
import { unpaidHoldDefaults } from "../unpaid-holds.ts";
import { placeOrder } from "./place-order.ts";

/** A flash sale: counted stock, first come, first served. */
export const sale = {
  goods: countedGoods,
  defaults: unpaidHoldDefaults,
  rules: { ...basicRules, ...paymentRules, placeOrder, fulfilOrder, fulfilOrders },
};
