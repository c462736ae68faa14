import type { AuditContext, KindAudit } from "../../../engine/audit/kind-audit.ts";
import { findManualPayments } from "../../../payments/receipts.ts";
import { tenderOf } from "../rules/box-office/sale.ts";
import { placesOf } from "../rules/places.ts";
import { saleTable } from "./tables/sales.ts";

function describe(amount: number, method: string, tickets: number): string {
  return `${amount} by ${method} for ${tickets} tickets`;
}

/** What cashiers took is what their orders cost, and is both in a shift and in the revenue. */
export async function auditBoxOffice(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, scratch, reportOther } = context;
  const report = (no: string, problem: string): void => reportOther(`order ${no}: ${problem}`);
  const taken = scratch.map<string>();
  for await (const page of saleTable.all(session, campaign.id)) {
    const numbers = page.map(({ orderNo }) => orderNo);
    const payments = await findManualPayments(session, numbers);
    const confirmed = new Map(payments.map(({ orderNo, amount }) => [orderNo, amount]));
    for (const { orderNo, amount, method, tickets, shiftId } of page) {
      if (method === null) continue;
      taken.set(orderNo, describe(amount, method, tickets));
      if (shiftId === null) report(orderNo, "the box office's money for it is in no shift");
      if (confirmed.get(orderNo) !== amount)
        report(orderNo, "the box office's money for it is not among the confirmed payments");
    }
  }

  return {
    order(order): void {
      const method = tenderOf(order)?.method;
      if (!method) return;
      const says = describe(order.amount, method, placesOf(order).length);
      const has = taken.take(order.no) ?? "nothing";
      if (has !== says) report(order.no, `it was paid ${says}, but the box office has ${has}`);
    },

    async finish() {
      await taken.visit((has, no) => report(no, `the box office has ${has}, but did not sell it`));
      return {};
    },
  };
}
