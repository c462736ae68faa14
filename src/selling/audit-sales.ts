import { countIntoRounds, type Holdings } from "../core/campaign-state.ts";
import type { Order } from "../core/order.ts";
import { releasedBy } from "../core/rounds.ts";
import type { AuditContext, KindAudit } from "../engine/audit/kind-audit.ts";
import { entryTable } from "./tables/entries.ts";
import { allPromoCodes } from "./tables/promo-codes.ts";

/** Each code's uses are its orders and waiting entries, and no more has been sold in rounds than they have released. */
export async function auditCodesAndRounds(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, reportOther: report, scratch } = context;
  const now = await session.now();
  const uses = scratch.map<number>();
  const inRounds: Holdings = new Map();
  function countUse({ promoCode }: Pick<Order, "promoCode">): void {
    if (promoCode !== undefined) uses.set(promoCode, (uses.get(promoCode) ?? 0) + 1);
  }
  return {
    order(order): void {
      const { status, isInRound } = order;
      if (status !== "expired" && status !== "cancelled") countUse(order);
      if (isInRound) countIntoRounds(inRounds, order, 1);
    },

    item({ key, inRounds: counted = 0 }): void {
      const [about, units] = [`item ${JSON.stringify(key)}`, inRounds.get(key) ?? 0];
      if (counted !== units)
        report(
          `${about}: it says ${counted} were taken in rounds, but the orders say ${units}`,
          `${about} in rounds`,
        );
      if (campaign.rounds.length > 0 && units > releasedBy(campaign.rounds, key, now))
        report(`${about}: more has been taken than its rounds have released`);
    },

    async finish() {
      for await (const page of entryTable.all(session, campaign.id))
        for (const { status, request } of page) if (status === "waiting") countUse(request);
      // Those who can read an audit may not be allowed to see codes.
      const about = (code: string): string =>
        `the code that ends in ${JSON.stringify(code.slice(-2))}`;
      for await (const page of allPromoCodes(session, campaign.id)) {
        for (const { code, uses: counted } of page) {
          const made = uses.take(code) ?? 0;
          if (counted !== made)
            report(`${about(code)}: it says ${counted} uses, but has ${made}`, `code ${code}`);
        }
      }
      await uses.visit((_, code) =>
        report(`${about(code)} has been used, but is missing`, `code ${code}`),
      );
      return {};
    },
  };
}
