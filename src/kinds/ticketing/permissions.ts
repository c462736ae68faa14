import type { KindPermissions } from "../../core/permissions.ts";

declare module "../../core/permissions.ts" {
  interface Permissions {
    "tickets:admit": true;
    "tickets:codes": true;
    "tickets:sell": true;
  }
}

export const ticketingPermissions: KindPermissions = {
  permissions: ["tickets:admit", "tickets:codes", "tickets:sell"],
  // Door staff admit and cashiers sell. Neither sees anything else of a sale or its buyers.
  roles: { door: ["tickets:admit"], cashier: ["tickets:sell"] },
};
