import type { Campaign } from "../core/campaign.ts";
import type { Export } from "../sheets/exports/export.ts";
import { ExportFormat, moneyColumns } from "../sheets/exports/format.ts";
import type { Period } from "../sheets/exports/period.ts";
import { percentCell } from "../sheets/values/percent.ts";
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
      ...["unlocks", "startsAt", "endsAt", "items", "lotEnded"],
    ],
    async *records(session) {
      for await (const page of allPromoCodes(session, campaign.id)) {
        for (const code of page) {
          const itsLot = lotOf(campaign, code);
          const { createdAt } = itsLot ?? campaign;
          if (
            !isKnownCode(campaign, code) ||
            code.lot !== (lot ?? code.lot) ||
            !isWanted(createdAt)
          )
            continue;
          yield {
            ...code,
            lot: code.lot || undefined,
            lotEnded: itsLot && (itsLot.isEnded ? "yes" : "no"),
            // An import takes an empty cell for one use.
            maxUses: code.maxUses ?? "unlimited",
            amountOff: code.amountOff && format.money(code.amountOff),
            amountOffMinor: code.amountOff,
            percentOff: code.ppmOff && percentCell(code.ppmOff),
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
