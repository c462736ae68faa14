import type { Campaign } from "../core/campaign.ts";
import { million } from "../core/pricing/arithmetic.ts";
import type { Export } from "../sheets/exports/export.ts";
import { ExportFormat, moneyColumns } from "../sheets/exports/format.ts";
import type { Period } from "../sheets/exports/period.ts";
import { isKnownCode, lotOf } from "./rules/promo-codes.ts";
import { allPromoCodes } from "./tables/promo-codes.ts";

/** The period is that of a code's lot, or for a typed one the campaign's creation. */
export function promoCodesExport(
  campaign: Campaign,
  isWanted: Period,
  lot: number | undefined,
): Export {
  const format = new ExportFormat(campaign);
  return {
    name: `promo-codes-${campaign.id}`,
    columns: [
      ...["code", "lot", "uses", "maxUses", ...moneyColumns("amountOff"), "percentOff"],
      ...["unlocks", "startsAt", "endsAt", "items"],
    ],
    async *records(session) {
      for await (const page of allPromoCodes(session, campaign.id)) {
        for (const code of page) {
          const { createdAt } = lotOf(campaign, code) ?? campaign;
          if (
            !isKnownCode(campaign, code) ||
            code.lot !== (lot ?? code.lot) ||
            !isWanted(createdAt)
          )
            continue;
          yield {
            ...code,
            lot: code.lot || undefined,
            amountOff: code.amountOff && format.money(code.amountOff),
            amountOffMinor: code.amountOff,
            percentOff: code.ppmOff && (code.ppmOff * 100) / million,
            unlocks: code.unlocks ? "yes" : "no",
            startsAt: format.time(code.startsAt),
            endsAt: format.time(code.endsAt),
            items: code.items?.join("; "),
          };
        }
      }
    },
  };
}
