import type { KindPermissions } from "../../core/permissions.ts";

declare module "../../core/permissions.ts" {
  interface Permissions {
    "tickets:admit": true;
    "tickets:codes": true;
  }
}

export const ticketingPermissions: KindPermissions = {
  permissions: ["tickets:admit", "tickets:codes"],
  // Door staff admit ticket holders, and see nothing else of a sale or its buyers.
  roles: { door: ["tickets:admit"] },
};
