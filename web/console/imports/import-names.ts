import type { Permission } from "../api/session.ts";

/** What can be imported, and the permission that each takes. */
export const importNeeds = {
  items: "campaigns:write",
  seats: "campaigns:write",
  tracking: "orders:write",
  codes: "campaigns:write",
  "promo-codes": "campaigns:write",
  chances: "orders:write",
} as const satisfies Record<string, Permission>;

export type ImportName = keyof typeof importNeeds;
