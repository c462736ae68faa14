import { countedGoods } from "../../core/goods.ts";
import { paymentRules } from "../../core/payments/payment-rules.ts";
import { basicRules } from "../../core/rules/basic-rules.ts";
import { fulfilOrder, fulfilOrders } from "../../core/rules/fulfil-orders.ts";
import { placeOrder } from "../../core/rules/place-order.ts";
import { unpaidHoldDefaults } from "../../core/unpaid-holds.ts";

/** A flash sale: counted stock, first come, first served. */
export const sale = {
  goods: countedGoods,
  defaults: unpaidHoldDefaults,
  rules: { ...basicRules, ...paymentRules, placeOrder, fulfilOrder, fulfilOrders },
};
