import type { StartKindAudit } from "../../src/engine/audit/kind-audit.ts";
import { strikeTable } from "./table.ts";

/** Each order has the strike that made it, at the same price, and no strike is left over. */
export const auditStrikes: StartKindAudit = async ({ session, campaign, scratch, report }) => {
  const prices = scratch.map<number>();
  for await (const page of strikeTable.all(session, campaign.id))
    for (const { orderNo, price } of page) prices.set(orderNo, price);
  return {
    order({ no, amount }): void {
      if (!prices.takeIf(no, amount)) report(`order ${no}: no strike has its price`);
    },
    async finish() {
      await prices.visit((_price, no) => report(`the strike of order ${no} matches no order`));
      return {};
    },
  };
};
