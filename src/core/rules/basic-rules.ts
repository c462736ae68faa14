import { editCampaign, setArchived, setStatus } from "./campaign-rules.ts";
import { addItems, editItem, removeItem } from "./item-rules.ts";
import { cancelOrder, wakeOrder } from "./order-rules.ts";
import { repairStock } from "./repair.ts";

/** What every kind has, unless it gives a rule of its own under the same name. */
export const basicRules = {
  setStatus,
  setArchived,
  editCampaign,
  addItems,
  editItem,
  removeItem,
  cancelOrder,
  wakeOrder,
  repairStock,
};
