import type { Item } from "rushgate/client";
import { defineAsyncComponent, h } from "vue";
import { isFrozen, type Kind } from "../../campaigns/kinds.ts";
import { addMessages, t } from "../../messages/translate.ts";
import { type DrawForm, drawFormOf, readDrawRules } from "./draw-form.ts";
import * as own from "./messages.ts";
import { oddsText } from "./odds.ts";
import { describeDelivery, type PrizeForm, prizeFormOf, readPrize } from "./prize-form.ts";
import * as onSharedPages from "./shared-page-messages.ts";

declare module "../../messages/translate.ts" {
  interface AllMessages {
    draw: typeof own.en & typeof onSharedPages.en;
  }
}

declare module "../../campaigns/form/terms-form.ts" {
  interface TermsForm {
    draw: DrawForm;
  }
}

declare module "../../campaigns/items/item-form.ts" {
  interface ItemForm {
    prize: PrizeForm;
  }
}

const DrawFields = defineAsyncComponent(() => import("./DrawFields.vue"));
const PrizeFields = defineAsyncComponent(() => import("./PrizeFields.vue"));

addMessages(own.en, own.zh);
addMessages(onSharedPages.en, onSharedPages.zh);

/** An imported prize states no delivery, and becomes a code if it has no stock when codes come. */
function takesCodes({ delivery, total }: Item): boolean {
  return delivery === "code" || (delivery === undefined && total === 0);
}

export const draw: Kind = {
  words: {
    "live.heldNote": "draws.heldNote",
    "phase.open": "draws.open",
    "tab.orders": "winners.tab",
    "stock.available": "prizeStock.available",
    "stock.held": "prizeStock.held",
    "stock.sold": "prizeStock.sold",
    "stock.total": "prizeStock.total",
    "terms.closesAtHint": "draws.closingHint",
    "terms.holdSeconds": "drawRule.holdSeconds",
    "terms.holdHint": "drawRule.holdHint",
    "campaigns.lateWarning": "draws.lateWarning",
    "campaigns.closeWarning": "draws.closeWarning",
    "items.price": "prizes.cost",
    "items.priceIn": "prizes.costIn",
    "items.description": "prizes.description",
    "items.picture": "prizes.picture",
    "items.restockHint": "prizes.restockHint",
    "importLead.items": "prizes.importLead",
    "orders.buyer": "winners.winner",
    "orderAction.refund": "winners.takeBack",
  },
  movements: "prizeMovement",
  takesNoMoney: true,
  terms: {
    perUserLimit: null,
    holdSeconds: String(7 * 86_400),
    hasLongHold: true,
    fields: ({ form, errors, items, campaign }) =>
      h(DrawFields, { modelValue: form.draw, errors, prizes: items, isFixed: isFrozen(campaign) }),
    formOf: (rules = { chancesPerDay: 1 }) => ({ draw: drawFormOf(rules) }),
    readRules: (fields, form) => readDrawRules(fields, form.draw),
  },
  items: {
    words: "prizes",
    freeHint: "prizes.costHint",
    fields: PrizeFields,
    formOf: (item) => ({ prize: prizeFormOf(item) }),
    read: (fields, form, prefix) => readPrize(fields, form.prize, prefix),
    isCounted: ({ prize }) => prize.delivery === "code",
    columns: [{ label: "prizes.odds", show: (item) => oddsText(item.oddsPpm ?? 0) }],
    note: describeDelivery,
    importFor: (items) => (items.some(takesCodes) ? "codes" : undefined),
    whyNotRemoved: ({ key }, { rules }) =>
      key === rules.consolation ? { invalid_request: "prizes.isConsolation" } : {},
  },
  freezing: {
    title: "draws.publishTitle",
    warning: "draws.publishWarning",
    action: "draws.publishAction",
    stockHint: "prizes.onlyRaised",
    zoneHint: "draws.frozen",
    openedHint: "draws.hasOpened",
    explanations: { stock_in_use: "prizes.notLowered", wrong_state: "prizes.notLowered" },
  },
  orders: {
    isOwn: ({ prize }) => prize !== undefined,
    isFree: true,
    isUnpayable: () => true,
    table: defineAsyncComponent(() => import("./WinnerTable.vue")),
    refundDialog: defineAsyncComponent(() => import("./TakeBackDialog.vue")),
    statuses: {
      held: "prizeStatus.held",
      confirmed: "prizeStatus.confirmed",
      fulfilled: "prizeStatus.fulfilled",
      cancelled: "prizeStatus.cancelled",
      expired: "prizeStatus.expired",
      refunded: "prizeStatus.refunded",
    },
    origin: ({ prize }) => (prize?.isGift ? "gift.given" : "winners.won"),
    eventName: ({ status, by }) =>
      status === "confirmed" && by === "shopper" ? "winners.claimed" : undefined,
    note: ({ prize }) => (prize?.isGift ? "gift.given" : undefined),
    facts: ({ prize, lines }) => [
      { label: t("prizes.item"), value: lines[0]?.name },
      { label: t("prizes.delivery"), value: prize && t(`delivery.${prize.delivery}`) },
    ],
    holdLabel: () => "winners.claimBy",
    cancelLead: "winners.cancelLead",
  },
  tabs: [
    { name: "odds", path: "odds", needs: "campaigns:read", page: () => import("./OddsTab.vue") },
    {
      name: "chances",
      path: "chances",
      needs: "orders:read",
      page: () => import("./ChancesTab.vue"),
    },
    { name: "draws", path: "draws", needs: "orders:read", page: () => import("./DrawsTab.vue") },
  ],
  firstTab: "/odds",
  imports: ["items", "codes", "chances", "tracking"],
  actions: ["draw"],
  isOpenToAll: () => true,
  personRecords: defineAsyncComponent(() => import("./PersonDraws.vue")),
  personActions: defineAsyncComponent(() => import("./PersonActions.vue")),
  fieldErrors: [
    [/^takes the odds over/, "prizes.oddsOver"],
    [/^must be the key of one of the prizes/, "prizes.isConsolation"],
  ],
  importCauses: [
    [/^has already been imported/, "codeImported"],
    [/^has been issued by the draw (".*")$/s, "codeIssued"],
    [/^can still be issued by the draw (".*")/s, "codeInOtherDraw"],
    [/^must be the key of one prize|^is a prize that is not a code/, "noCodePrize"],
    [/^must be given to grant again/, "sheetImported"],
  ],
  log: { pages: [[/Chances|Prize/, "/campaigns"]], labels: { "givePrize item": "prize" } },
};
