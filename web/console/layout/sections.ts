import {
  CircleCheck,
  CircleClose,
  Connection,
  Document,
  Goods,
  Key,
  Lock,
  Postcard,
  Setting,
  Tickets,
  User,
  Wallet,
} from "@element-plus/icons-vue";
import type { Component } from "vue";
import type { Permission } from "../api/session.ts";
import { kinds } from "../campaigns/kinds.ts";
import type { WordIn } from "../messages/translate.ts";

export interface Section {
  /** Its route's name and path, and the key of its label. */
  readonly name: WordIn<"section">;
  readonly icon: Component;
  readonly needs?: Permission;
  readonly page: () => Promise<Component>;
}

const shared: readonly Section[] = [
  {
    name: "campaigns",
    icon: Goods,
    needs: "campaigns:read",
    page: () => import("../campaigns/CampaignListPage.vue"),
  },
  {
    name: "orders",
    icon: Tickets,
    needs: "orders:read",
    page: () => import("../orders/OrderSearchPage.vue"),
  },
  {
    name: "people",
    icon: Postcard,
    needs: "orders:read",
    page: () => import("../people/PeoplePage.vue"),
  },
  {
    name: "blocks",
    icon: CircleClose,
    needs: "orders:read",
    page: () => import("../blocks/BlocksPage.vue"),
  },
  {
    name: "payments",
    icon: Wallet,
    needs: "orders:read",
    page: () => import("../payments/PaymentsPage.vue"),
  },
  {
    name: "settings",
    icon: Setting,
    needs: "shop:write",
    page: () => import("../settings/SettingsPage.vue"),
  },
  {
    name: "go-live",
    icon: CircleCheck,
    needs: "shop:write",
    page: () => import("../checklist/ChecklistPage.vue"),
  },
  {
    name: "operators",
    icon: User,
    needs: "access:manage",
    page: () => import("../access/OperatorsPage.vue"),
  },
  {
    name: "keys",
    icon: Key,
    needs: "access:manage",
    page: () => import("../access/KeysPage.vue"),
  },
  {
    name: "webhooks",
    icon: Connection,
    needs: "webhooks:manage",
    page: () => import("../webhooks/WebhooksPage.vue"),
  },
  { name: "log", icon: Document, needs: "log:read", page: () => import("../log/LogPage.vue") },
  { name: "account", icon: Lock, page: () => import("../account/AccountPage.vue") },
];

const ofKinds = Object.values(kinds).flatMap((kind) => kind.sections ?? []);

/** The navigation. An operator starts at the first section that they may see. */
export const sections: readonly Section[] = shared.flatMap((section) => [
  section,
  ...ofKinds.filter(({ after }) => after === section.name),
]);
