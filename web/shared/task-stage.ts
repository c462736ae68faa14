import type { Order } from "rushgate/client";

/** A task order's status, told apart by how it came about. */
export type Stage =
  | "held"
  | "confirmed"
  | "sentBack"
  | "submitted"
  | "fulfilled"
  | "givenBack"
  | "released"
  | "lapsed"
  | "missed";

/** The stage that each event of the order's history led to. */
export function stagesOf({ history }: Pick<Order, "history">): Stage[] {
  return history.map(({ status, by }, index): Stage => {
    const before = history[index - 1]?.status ?? "held";
    if (status === "confirmed") return before === "submitted" ? "sentBack" : status;
    if (status === "expired") return before === "held" ? "lapsed" : "missed";
    if (status === "cancelled" || status === "refunded")
      return by === "shopper" ? "givenBack" : "released";
    return status;
  });
}

export function stageOf(order: Pick<Order, "history">): Stage {
  return stagesOf(order).pop() ?? "held";
}
