import { countedGoods } from "../../../core/goods.ts";
import type { Inventory } from "../../../core/inventory.ts";
import type { Item } from "../../../core/item.ts";
import { keepingContact } from "../../../core/kept-contacts.ts";
import type { Rulebook } from "../../../core/kind.ts";
import { basicRules } from "../../../core/rules/basic-rules.ts";
import { withDefaultRules } from "../../../core/rules/default-rules.ts";
import type { BoardTypes } from "../types.ts";
import { assignTask } from "./assign-task.ts";
import { addItems, editCampaign, editItem, setStatus } from "./board-rules.ts";
import { summarise, summaryOf } from "./board-summary.ts";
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
import { workOf } from "./work.ts";

export const taskCommands = {
  ...basicRules,
  setStatus,
  editCampaign: withDefaultRules(editCampaign, defaultRulesOf),
  addItems,
  editItem: withHoldersTold(editItem),
  wakeItem,
  placeOrder: keepingContact(grab),
  placeBid: keepingContact(placeBid),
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
};

const noItems: readonly Item[] = [];

/** Tasks keep arriving, so a board never sells out. Watchers follow its totals, and read the page that they want. */
const arrivingTasks: Inventory<BoardTypes> = {
  fewestItems: 0,
  isTracked: () => false,
  readTracked: async () => noItems,
  follow: summarise,
  keptStock: ({ details }) => summaryOf(details).stock,
  isSoldOut: () => false,
  // A task that is finished makes room for the next.
  finalLimit: () => null,
};

/** A board of tasks. An order is one worker's claim, and its amount is what they earn. */
export const tasksRulebook: Rulebook<BoardTypes> = {
  name: "tasks",
  commands: taskCommands,
  goods: countedGoods,
  inventory: arrivingTasks,
  // A task is posted once, so a copy of a board starts empty.
  copyItems: () => [],
  ownerNameOf: (order) => workOf(order)?.name,
  isOpenToAll: isBidding,
  isHiddenFromIneligible: true,
};
