import { defineAsyncComponent, h } from "vue";
import { maxCuts } from "../../../../src/kinds/bargain/rules/cuts.ts";
import { moneyText } from "../../../shared/amounts.ts";
import { count, money } from "../../../shared/format.ts";
import type { Kind } from "../../campaigns/kinds.ts";
import { addMessages } from "../../messages/translate.ts";
import { type BargainForm, bargainFormOf, readBargainRules } from "./bargain-form.ts";
import * as own from "./messages.ts";

declare module "../../messages/translate.ts" {
  interface AllMessages {
    bargain: typeof own.en;
  }
}

declare module "../../campaigns/form/terms-form.ts" {
  interface TermsForm {
    bargain: BargainForm;
  }
}

declare module "../../campaigns/items/item-form.ts" {
  interface ItemForm {
    floorPrice: string;
    cuts: string;
  }
}

const BargainFields = defineAsyncComponent(() => import("./BargainFields.vue"));
const CurveFields = defineAsyncComponent(() => import("./CurveFields.vue"));
const FloorFields = defineAsyncComponent(() => import("./FloorFields.vue"));

addMessages(own.en, own.zh);

export const bargain: Kind = {
  words: { "terms.holdSeconds": "bargains.holdSeconds" },
  features: ["shipping", "tax"],
  terms: {
    perUserLimit: "1",
    holdSeconds: "300",
    rules: [{ name: "requiresAddress", type: "switch" }],
    beforeHours: ({ form, errors, items }) => [
      h(CurveFields, { modelValue: form.bargain, errors, items, currency: form.currency }),
      h(BargainFields, { modelValue: form.bargain, errors }),
    ],
    formOf: (rules = {}) => ({ bargain: bargainFormOf(rules) }),
    readRules: (fields, form) => readBargainRules(fields, form.bargain),
    // It holds for `holdSeconds` only when it is bought early.
    usesHold: (form) => form.bargain.buyEarly,
  },
  items: {
    words: "items",
    fields: FloorFields,
    formOf: ({ floorPrice, cuts }, currency) => ({
      floorPrice: floorPrice === undefined ? "" : moneyText(floorPrice, currency),
      cuts: String(cuts ?? ""),
    }),
    read: (fields, form, prefix, currency) => ({
      floorPrice: fields.money(`${prefix}floorPrice`, form.floorPrice, currency),
      cuts: fields.whole(`${prefix}cuts`, form.cuts, 1, maxCuts),
    }),
    columns: [
      { label: "bargains.floor", show: (item, currency) => money(item.floorPrice ?? 0, currency) },
      { label: "bargains.cuts", show: (item) => count(item.cuts ?? 0) },
    ],
  },
  orders: {
    isOwn: (order) => order.bargain !== undefined,
    // A reservation has no price yet.
    isUnpayable: (order) => order.bargain?.stage === "reserved",
    statusName: (order, status) =>
      status === "held" && order.bargain?.stage === "reserved" ? "bargains.reserved" : undefined,
    holdLabel: (order) =>
      order.bargain?.stage === "reserved" ? "bargains.reservedUntil" : undefined,
  },
  tabs: [
    {
      name: "bargains",
      path: "bargains",
      needs: "orders:read",
      page: () => import("./BargainsTab.vue"),
    },
  ],
  imports: ["items", "tracking"],
  actions: ["start", "help"],
  isOpenToAll: ({ reserveStock }) => !reserveStock,
  personRecords: defineAsyncComponent(() => import("./PersonBargains.vue")),
  fieldErrors: [
    [/^must be below the price/, "curve.floorTooHigh"],
    [/^must be at most (\d+): each cuts/, "curve.tooManyCuts"],
    [/^must be more than the curve's first (\d+)/, "curve.tooFewCuts"],
    [/^must leave each help/, "curve.tooSteep"],
  ],
  log: { details: { floorPrice: (value: number, wording) => wording.money(value) } },
};
