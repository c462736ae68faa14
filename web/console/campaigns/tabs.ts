import type { Component } from "vue";
import type { Permission } from "../api/session.ts";
import type { WordIn } from "../messages/translate.ts";
import type { Kind } from "./kinds.ts";

export interface CampaignTab {
  readonly name: WordIn<"tab">;
  readonly path: string;
  readonly needs: Permission;
  /** It is given the `campaign`, and emits `changed` to have it read again. */
  readonly page: () => Promise<Component>;
}

export function tabsOf({ items, tabs = [], takesNoMoney, features = [] }: Kind): CampaignTab[] {
  const all: (CampaignTab | false)[] = [
    { name: "live", path: "", needs: "campaigns:read", page: () => import("./live/LiveTab.vue") },
    items !== null && {
      name: "items",
      path: "items",
      needs: "campaigns:read",
      page: () => import("./items/ItemsTab.vue"),
    },
    ...tabs,
    features.includes("promoCodes") && {
      name: "codes",
      path: "codes",
      needs: "campaigns:write",
      page: () => import("../selling/codes/CodesTab.vue"),
    },
    features.includes("lists") && {
      name: "lists",
      path: "lists",
      needs: "campaigns:read",
      page: () => import("../selling/lists/ListsTab.vue"),
    },
    {
      name: "orders",
      path: "orders",
      needs: "orders:read",
      page: () => import("./records/OrdersTab.vue"),
    },
    !takesNoMoney && {
      name: "takings",
      path: "takings",
      needs: "orders:read",
      page: () => import("./takings/TakingsTab.vue"),
    },
    {
      name: "messages",
      path: "messages",
      needs: "campaigns:read",
      page: () => import("./messages/MessagesTab.vue"),
    },
    {
      name: "fairness",
      path: "fair-access",
      needs: "campaigns:read",
      page: () => import("../fairness/FairnessTab.vue"),
    },
    {
      name: "ledger",
      path: "ledger",
      needs: "campaigns:read",
      page: () => import("./records/LedgerTab.vue"),
    },
    {
      name: "audit",
      path: "audit",
      needs: "campaigns:read",
      page: () => import("./records/AuditTab.vue"),
    },
  ];
  return all.filter((tab) => tab !== false);
}
