import { paymentRules } from "../payments/payment-rules.ts";
import { editCampaign, setStatus } from "../rules/campaign-rules.ts";
import { addItems, editItem, removeItem } from "../rules/item-rules.ts";
import { cancelOrder, fulfilOrder, wakeOrder } from "../rules/order-rules.ts";
import { placeOrder } from "./place-order.ts";

/** A flash sale: counted stock, first come, first served. */
export const sale = {
  ...paymentRules,
  setStatus,
  editCampaign,
  addItems,
  editItem,
  removeItem,
  placeOrder,
  cancelOrder,
  wakeOrder,
  fulfilOrder,
};
