import { editCampaign, setStatus } from "../rules/campaign-rules.ts";
import { confirmOrder } from "../rules/confirm-order.ts";
import { addItems, editItem, removeItem } from "../rules/item-rules.ts";
import { cancelOrder, expireOrder, fulfilOrder, refundOrder } from "../rules/order-rules.ts";
import { placeOrder } from "./place-order.ts";

/** A flash sale: counted stock, first come, first served. */
export const sale = {
  setStatus,
  editCampaign,
  addItems,
  editItem,
  removeItem,
  placeOrder,
  confirmOrder,
  cancelOrder,
  expireOrder,
  fulfilOrder,
  refundOrder,
};
