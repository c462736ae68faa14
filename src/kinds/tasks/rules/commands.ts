import { countedGoods } from "../../../core/goods.ts";
import { basicRules } from "../../../core/rules/basic-rules.ts";
import { withDefaultRules } from "../../../core/rules/default-rules.ts";
import { assignTask } from "./assign-task.ts";
import { addItems, editCampaign, editItem, setStatus } from "./board-rules.ts";
import { summarise } from "./board-summary.ts";
import {
  approveTask,
  extendTask,
  rejectTask,
  releaseTask,
  withdrawTask,
} from "./dispatcher-rules.ts";
import { grab } from "./grab.ts";
import { acceptTask, cancelOrder, submitTask, wakeOrder } from "./holder-rules.ts";
import { placeBid } from "./place-bid.ts";
import { defaultRulesOf, isBidding } from "./task.ts";
import { withHoldersTold } from "./tell-holders.ts";
import { wakeItem } from "./wake-task.ts";

/** A board of tasks. An order is one worker's claim, and its amount is what they earn. */
export const tasks = {
  goods: countedGoods,
  summarise,
  isOpenToAll: isBidding,
  isHiddenFromIneligible: true,
  rules: {
    ...basicRules,
    setStatus,
    editCampaign: withDefaultRules(editCampaign, defaultRulesOf),
    addItems,
    editItem: withHoldersTold(editItem),
    wakeItem,
    placeOrder: grab,
    placeBid,
    assignTask,
    acceptTask,
    submitTask,
    cancelOrder,
    wakeOrder,
    approveTask,
    rejectTask,
    releaseTask,
    extendTask,
    withdrawTask,
  },
};
