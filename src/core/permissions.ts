import { oncePer } from "./once-per.ts";

export const sharedPermissions = [
  "campaigns:read",
  "campaigns:write",
  "orders:read",
  "orders:write",
  "shop:write",
  "webhooks:manage",
  "log:read",
  "access:manage",
] as const;

/**
 * Each kind adds its own, beside their declarations.
 * @public
 */
export interface Permissions extends Record<(typeof sharedPermissions)[number], unknown> {}

export type Permission = keyof Permissions;

export const sharedRoles = ["owner", "manager", "read_only"] as const;

/** One of the shared roles, or of a kind's. */
export type Role = string;

/** What a kind adds to them. */
export interface KindPermissions {
  /** What its routes and guarded fields need. Owners and managers have them all. */
  readonly permissions?: readonly Permission[];
  readonly roles?: Readonly<Record<Role, readonly Permission[]>>;
}

type AllKinds = { readonly all: readonly KindPermissions[] };

const byRole = oncePer((kinds: AllKinds): Readonly<Record<Role, readonly Permission[]>> => {
  const all = [...sharedPermissions, ...kinds.all.flatMap(({ permissions = [] }) => permissions)];
  const shared: Record<(typeof sharedRoles)[number], readonly Permission[]> = {
    owner: all,
    manager: all.filter((permission) => permission !== "access:manage"),
    read_only: ["campaigns:read", "orders:read"],
  };
  return Object.assign(shared, ...kinds.all.map(({ roles }) => roles));
});

export function permissionsOf(kinds: AllKinds, role: Role): readonly Permission[] {
  return byRole(kinds)[role] ?? [];
}
