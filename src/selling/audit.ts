import { countIntoRounds, type Holdings } from "../core/campaign-state.ts";
import { releasedBy } from "../core/rounds.ts";
import type { AuditContext, KindAudit } from "../engine/audit/kind-audit.ts";
import { allPromoCodes } from "./tables/promo-codes.ts";

/** Each code's uses are its orders, and no more has been sold in rounds than they have released. */
export async function auditSelling(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, reportOther: report, scratch } = context;
  const now = await session.now();
  const uses = scratch.map<number>();
  const inRounds: Holdings = new Map();
  return {
    order(order): void {
      const { promoCode, status, isInRound } = order;
      if (promoCode !== undefined && status !== "expired" && status !== "cancelled")
        uses.set(promoCode, (uses.get(promoCode) ?? 0) + 1);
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
