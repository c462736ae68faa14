import type { Campaign } from "../../domain/campaign.ts";
import { awardOf, prizeOf, reservationNameOf } from "../../domain/draw/prize.ts";
import { allCodesIn } from "../../store/prize-codes.ts";
import { allReservations } from "../../store/reservations.ts";
import type { Session } from "../../store/session.ts";
import type { KindAudit, Report } from "./kind-audit.ts";

/** Every code is there, none twice, and each that was issued went to exactly one order. */
export async function auditCodes(
  session: Session,
  campaign: Campaign,
  report: Report,
): Promise<KindAudit> {
  const holders = new Map<string, string | null>();
  for await (const page of allReservations(session, campaign.id))
    for (const { name, orderNo } of page) holders.set(name, orderNo);
  const issued = new Map<string, number>();

  return {
    order(order): void {
      const { code, delivery } = awardOf(order) ?? {};
      if (delivery !== "code") return;
      const name = code ? reservationNameOf(code) : "";
      if (holders.get(name) === order.no) holders.delete(name);
      else report(`order ${order.no}: its code is not reserved for it`);
      const item = order.lines[0]?.item ?? "";
      issued.set(item, (issued.get(item) ?? 0) + 1);
    },

    async finish(items): Promise<void> {
      if (holders.size > 0)
        report(`${holders.size} codes are reserved for orders that do not have them`);
      const digests = new Set<string>();
      for (const item of items) {
        const { delivery, lots, codesIssued } = prizeOf(item);
        if (delivery !== "code") continue;
        const before = digests.size;
        for (const { id } of lots)
          for await (const page of allCodesIn(session, id))
            for (const { digest } of page) digests.add(digest);
        const [codes, orders] = [digests.size - before, issued.get(item.key) ?? 0];
        if (orders !== codesIssued || codes !== orders + item.available) {
          report(
            `prize ${JSON.stringify(item.key)}: it has ${codes} different codes and ${orders} orders, ` +
              `but counts ${codesIssued} issued and ${item.available} left`,
          );
        }
      }
    },
  };
}
