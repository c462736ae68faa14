export const permissions = [
  "campaigns:read",
  "campaigns:write",
  "orders:read",
  "orders:write",
  "tickets:admit",
  "tickets:codes",
  "tasks:private",
  "shop:write",
  "webhooks:manage",
  "log:read",
  "access:manage",
] as const;
export type Permission = (typeof permissions)[number];

export const roles = ["owner", "manager", "read_only", "door"] as const;
export type Role = (typeof roles)[number];

export const permissionsOf: Readonly<Record<Role, readonly Permission[]>> = {
  owner: permissions,
  manager: permissions.filter((permission) => permission !== "access:manage"),
  read_only: ["campaigns:read", "orders:read"],
  // Door staff admit ticket holders, and see nothing else of a sale or its buyers.
  door: ["tickets:admit"],
};
