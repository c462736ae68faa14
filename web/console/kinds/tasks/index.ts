import { defineAsyncComponent, h } from "vue";
import type { Kind } from "../../campaigns/kinds.ts";
import { addMessages } from "../../messages/translate.ts";
import { type BoardForm, boardFormOf, readBoardRules } from "./board-form.ts";
import * as own from "./messages.ts";
import * as onSharedPages from "./shared-page-messages.ts";

declare module "../../messages/translate.ts" {
  interface AllMessages {
    tasks: typeof own.en & typeof onSharedPages.en;
  }
}

declare module "../../campaigns/form/terms-form.ts" {
  interface TermsForm {
    board: BoardForm;
  }
}

const BoardFields = defineAsyncComponent(() => import("./BoardFields.vue"));
const StageTag = defineAsyncComponent(() => import("./StageTag.vue"));

addMessages(own.en, own.zh);
addMessages(onSharedPages.en, onSharedPages.zh);

export const tasks: Kind = {
  words: {
    "live.heldNote": "board.heldNote",
    "phase.open": "board.open",
    "stock.sold": "board.taken",
    "crowdAction.order": "crowdAction.grab",
    "terms.holdSeconds": "board.holdSeconds",
    "terms.holdHint": "board.holdHint",
    "terms.perUserLimit": "board.cap",
    "terms.limitHint": "board.capHint",
    "items.import": "tasks.import",
    "importLead.items": "tasks.importLead",
  },
  movements: "boardMovement",
  takesNoMoney: true,
  terms: {
    perUserLimit: "3",
    holdSeconds: "300",
    fields: ({ form, errors }) => h(BoardFields, { modelValue: form.board, errors }),
    formOf: (rules = {}) => ({ board: boardFormOf(rules) }),
    readRules: (fields, { board }) => readBoardRules(fields, board),
    explanations: { wrong_state: "board.modeHint" },
  },
  items: null,
  orders: {
    isOwn: ({ work }) => work !== undefined,
    page: defineAsyncComponent(() => import("./WorkOrder.vue")),
    tag: StageTag,
    statuses: {
      held: "workStatus.held",
      confirmed: "workStatus.confirmed",
      submitted: "workStatus.submitted",
      fulfilled: "workStatus.fulfilled",
      cancelled: "workStatus.cancelled",
      expired: "workStatus.expired",
    },
  },
  tabs: [
    { name: "tasks", path: "tasks", needs: "campaigns:read", page: () => import("./TasksTab.vue") },
    { name: "review", path: "review", needs: "orders:read", page: () => import("./ReviewTab.vue") },
  ],
  firstTab: "/tasks",
  imports: ["items"],
  actions: ["order", "bid"],
  isOpenToAll: ({ mode }) => mode === "bidding",
  banner: defineAsyncComponent(() => import("./StaleBanner.vue")),
  fieldErrors: [
    [/^is the key of a withdrawn/, "tasks.keyWithdrawn"],
    [/^must be later than now/, "tasks.tooEarly"],
  ],
  log: { pages: [[/Task/, "/campaigns"]] },
};
