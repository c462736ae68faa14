import type { AuditContext, KindAudit } from "../../engine/audit/kind-audit.ts";
import { allReservations } from "../../store/reservations.ts";
import { awardOf, prizeOf, reservationNameOf } from "./rules/prize.ts";
import { allCodesIn } from "./tables/prize-codes.ts";

/** Every code is there, none twice, and each that was issued went to exactly one order. */
export async function auditCodes(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, report, scratch } = context;
  const holders = scratch.map<string | null>();
  for await (const page of allReservations(session, campaign.id))
    for (const { name, orderNo } of page) holders.set(name, orderNo);
  const issued = new Map<string, number>();
  const digests = scratch.map<true>();

  return {
    order(order): void {
      const { code, delivery } = awardOf(order) ?? {};
      if (delivery !== "code") return;
      const name = code ? reservationNameOf(code) : "";
      if (!holders.takeIf(name, order.no))
        report(`order ${order.no}: its code is not reserved for it`);
      const item = order.lines[0]?.item ?? "";
      issued.set(item, (issued.get(item) ?? 0) + 1);
    },

    async item(item): Promise<void> {
      const { delivery, lots, codesIssued } = prizeOf(item);
      if (delivery !== "code") return;
      let codes = 0;
      for (const { id } of lots) {
        for await (const page of allCodesIn(session, id)) {
          for (const { digest } of page) {
            if (!digests.get(digest)) codes += 1;
            digests.set(digest, true);
          }
        }
      }
      const orders = issued.get(item.key) ?? 0;
      const gaps = [orders - codesIssued, codes - orders - item.available];
      if (gaps.every((gap) => gap === 0)) return;
      const about = `prize ${JSON.stringify(item.key)}`;
      report(
        `${about}: it has ${codes} different codes and ${orders} orders, ` +
          `but counts ${codesIssued} issued and ${item.available} left`,
        `${about} codes ${gaps}`,
      );
    },

    async finish() {
      let strays = 0;
      await holders.visit(() => strays++);
      if (strays > 0) report(`${strays} codes are reserved for orders that do not have them`);
      return {};
    },
  };
}
