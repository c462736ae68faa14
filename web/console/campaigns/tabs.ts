import type { Component } from "vue";
import type { Permission } from "../api/session.ts";
import type { Messages } from "../messages/translate.ts";

interface CampaignTab {
  readonly name: keyof Messages["tab"];
  readonly path: string;
  readonly needs: Permission;
  /** Only the kinds that list it in `kinds.ts` have this tab. */
  readonly isByKind?: true;
  /** It is given the `campaign`, and emits `changed` to have it read again. */
  readonly page: () => Promise<Component>;
}

/** A new kind of campaign adds its pages here. */
export const campaignTabs: readonly CampaignTab[] = [
  { name: "live", path: "", needs: "campaigns:read", page: () => import("./live/LiveTab.vue") },
  {
    name: "items",
    path: "items",
    needs: "campaigns:read",
    isByKind: true,
    page: () => import("./items/ItemsTab.vue"),
  },
  {
    name: "seats",
    path: "seats",
    needs: "campaigns:read",
    isByKind: true,
    page: () => import("../kinds/ticketing/seats/SeatsTab.vue"),
  },
  {
    name: "tasks",
    path: "tasks",
    needs: "campaigns:read",
    isByKind: true,
    page: () => import("../kinds/tasks/TasksTab.vue"),
  },
  {
    name: "review",
    path: "review",
    needs: "orders:read",
    isByKind: true,
    page: () => import("../kinds/tasks/ReviewTab.vue"),
  },
  {
    name: "bargains",
    path: "bargains",
    needs: "orders:read",
    isByKind: true,
    page: () => import("../kinds/bargain/BargainsTab.vue"),
  },
  {
    name: "odds",
    path: "odds",
    needs: "campaigns:read",
    isByKind: true,
    page: () => import("../kinds/draw/OddsTab.vue"),
  },
  {
    name: "chances",
    path: "chances",
    needs: "orders:read",
    isByKind: true,
    page: () => import("../kinds/draw/ChancesTab.vue"),
  },
  {
    name: "draws",
    path: "draws",
    needs: "orders:read",
    isByKind: true,
    page: () => import("../kinds/draw/DrawsTab.vue"),
  },
  {
    name: "orders",
    path: "orders",
    needs: "orders:read",
    page: () => import("./records/OrdersTab.vue"),
  },
  {
    name: "takings",
    path: "takings",
    needs: "orders:read",
    isByKind: true,
    page: () => import("./takings/TakingsTab.vue"),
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
