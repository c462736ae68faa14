import Type from "typebox";
import { missingLimit } from "../../http/publishing/warnings.ts";
import { defineKind } from "../../ops/whole-kind.ts";
import { toPlaceOrder } from "../../schemas/place-order.ts";
import { auditTasks } from "./audit.ts";
import { callerOf } from "./caller.ts";
import { earningsRoute } from "./export.ts";
import { taskImporter } from "./import-tasks.ts";
import { taskNotices } from "./notices.ts";
import { submittedPictures } from "./pictures.ts";
import { presentPosted } from "./present-posted.ts";
import { boardRehearsal } from "./rehearsal.ts";
import { boardRoutes } from "./routes/admin-routes.ts";
import { bidRoute, myBidsRoute } from "./routes/bid-routes.ts";
import { reviewRoutes } from "./routes/review-routes.ts";
import { workerRoutes } from "./routes/worker-routes.ts";
import { summaryOf } from "./rules/board-summary.ts";
import { tasksRulebook } from "./rules/commands.ts";
import { endOf, taskOf } from "./rules/task.ts";
import { ineligibilities } from "./rules/worker.ts";
import {
  adminHallFilters,
  BoardOut,
  boardConditions,
  boardRules,
  hallFilters,
  presentTask,
  presentWork,
  readTaskFields,
  TaskOut,
  taskEditFields,
  taskFields,
  WorkOut,
} from "./schemas.ts";
import { bidTable } from "./tables/bids.ts";
import { hallTable, listHall } from "./tables/hall.ts";
import type { BoardTypes } from "./types.ts";
import { workerPicturesOf } from "./worker-pictures.ts";

declare module "../../core/permissions.ts" {
  interface Permissions {
    "tasks:private": true;
  }
}

export const tasks = defineKind<BoardTypes>({
  ...tasksRulebook,
  permissions: ["tasks:private"],
  tables: { bids: bidTable, hall: hallTable },
  picturesInUse: submittedPictures,
  findPrivatePicture: (services, id, reader) => workerPicturesOf(services).find(id, reader),
  audit: auditTasks,
  itemIndex: {
    list: listHall,
    // A change to the board can end a task before its timer is due.
    isListed: (board, item, now) => endOf(board, taskOf(item)) > now,
    isPublic: (item, now) => (item.details.appearsAt ?? 0) <= now,
  },

  fields: {
    rules: boardRules,
    newItem: taskFields,
    itemEdit: taskEditFields,
    itemFilters: hallFilters,
    adminItemFilters: adminHallFilters,
    campaign: { board: Type.Optional(BoardOut) },
    item: { task: Type.Optional(TaskOut) },
    order: { work: Type.Optional(WorkOut) },
  },
  ineligibilities,
  defaultStock: 1,
  unusedOfItem: ["perUserLimit"],
  unloggedOfItem: ["privateDetails"],
  conditions: boardConditions,
  readItem: readTaskFields,
  readOrder(request) {
    const { shopper, headers, body } = request;
    return {
      ...toPlaceOrder(shopper, headers["idempotency-key"], body),
      caller: callerOf(request),
    };
  },
  presentAdded: presentPosted,
  presentCampaign: ({ details }) => ({ board: summaryOf(details) }),
  presentItem: (board, item, isTrusted) => ({ task: presentTask(board, item, isTrusted) }),
  presentOrder: (order) => ({ work: presentWork(order) }),
  routes: {
    crowd: [bidRoute],
    shoppers: [myBidsRoute, workerRoutes],
    operators: [boardRoutes, reviewRoutes, earningsRoute],
  },

  notices: taskNotices,
  events: ["task.stale"],
  imports: { items: taskImporter },
  warnings: [
    missingLimit<BoardTypes>(
      "unlimited_drops",
      "One worker can take and drop every task, and read its private details. Set rules.coolDown.",
      (rules) => rules.coolDown === null,
    ),
    missingLimit<BoardTypes>(
      "unlimited_bids",
      "One worker can bid for every task. Set rules.bidsPerDay.",
      (rules) => rules.bidsPerDay === null && rules.mode === "bidding",
    ),
  ],
  rehearsal: boardRehearsal,
  demo: async () => (await import("./demo.ts")).demo,
});
