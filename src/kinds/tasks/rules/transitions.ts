import type { Transition } from "../../../core/order.ts";

export const taskTransitions = {
  accept: { name: "accept", from: ["held"], to: "confirmed" },
  submit: { name: "submit", from: ["confirmed"], to: "submitted" },
  approve: { name: "approve", from: ["submitted"], to: "fulfilled" },
  reject: { name: "reject", from: ["submitted"], to: "confirmed" },
  giveBack: { name: "giveBack", from: ["held", "confirmed"], to: "cancelled" },
  release: { name: "release", from: ["held", "confirmed", "submitted"], to: "cancelled" },
  miss: { name: "miss", from: ["confirmed"], to: "expired" },
} as const satisfies Record<string, Transition>;
