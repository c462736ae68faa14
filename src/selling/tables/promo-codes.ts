import { sql } from "kysely";
import { KeyedRows } from "../../core/keyed-rows.ts";
import { inOrderOf } from "../../store/campaign-rows.ts";
import type { RecordQuery } from "../../store/journal-table.ts";
import type { KindTable } from "../../store/kind-table.ts";
import { inPages } from "../../store/page.ts";
import type { Session } from "../../store/session.ts";
import type { Tables } from "../../store/tables.ts";
import { writeRows } from "../../store/write-rows.ts";
import { noCodeTerms, type PromoCode } from "../rules/promo-codes.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    promo_codes: {
      campaign_id: string;
      code: string;
      lot: number;
      position: number;
      max_uses: number | null;
      uses: number;
      /** JSON: the terms that are not as by default. */
      terms: string;
    };
  }
}

type CodeRow = Tables["promo_codes"];

export const promoCodeTable: KindTable<KeyedRows<PromoCode>> = {
  name: "promo_codes",
  create: () => new KeyedRows<PromoCode>("promo code", ({ code }) => code),
  async load(session, rows, { id }) {
    const wanted = rows.takeWanted();
    if (wanted.length === 0) return false;
    for (const found of await findPromoCodes(session, id, wanted)) rows.set(found.code, found);
    return true;
  },
  write: (session, { changed }, { campaign: { id: campaignId } }) =>
    writeRows(
      session,
      { table: "promo_codes", keyColumn: "code", campaignId, deltaColumns: ["uses"] },
      changed.values(),
      (code) => toCodeRow(campaignId, code),
    ),
  usersWithResult: null,
  purge: inOrderOf("promo_codes", "code", ""),
};

/** Also those of lots that were never finished. */
export async function findPromoCodes(
  session: Session,
  campaignId: string,
  codes: readonly string[],
): Promise<PromoCode[]> {
  const rows = await session.prepared(
    "find promo codes",
    [campaignId, codes],
    (campaign_id, values) =>
      session.db
        .selectFrom("promo_codes")
        .selectAll()
        .where(
          session.dialect.hasKey({
            table: "promo_codes",
            within: { campaign_id },
            column: "code",
            values,
          }),
        ),
  );
  return rows.map(toPromoCode);
}

/** Newest first. */
export async function listTypedCodes(
  { db }: Session,
  campaignId: string,
  { before = Number.MAX_SAFE_INTEGER, limit }: RecordQuery,
): Promise<PromoCode[]> {
  const rows = await db
    .selectFrom("promo_codes")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where("position", ">", sql.lit(0))
    .where("position", "<", before)
    .orderBy("position", "desc")
    .limit(limit)
    .execute();
  return rows.map(toPromoCode);
}

export function allPromoCodes({ db }: Session, campaignId: string): AsyncGenerator<PromoCode[]> {
  return inPages<PromoCode>(
    async (last, limit) => {
      const select = db.selectFrom("promo_codes").selectAll().where("campaign_id", "=", campaignId);
      const rest = select.where("code", ">", last?.code ?? "");
      return (await rest.orderBy("code").limit(limit).execute()).map(toPromoCode);
    },
    { rowsPerPage: 2000 },
  );
}

function toPromoCode({ code, lot, position, max_uses: maxUses, uses, terms }: CodeRow): PromoCode {
  return { code, lot, position, maxUses, uses, ...noCodeTerms, ...JSON.parse(terms) };
}

function toCodeRow(
  campaignId: string,
  { code, lot, position, maxUses, uses, ...terms }: PromoCode,
): CodeRow {
  return {
    campaign_id: campaignId,
    code,
    lot,
    position,
    max_uses: maxUses,
    uses,
    terms: JSON.stringify({
      amountOff: terms.amountOff ?? undefined,
      ppmOff: terms.ppmOff ?? undefined,
      unlocks: terms.unlocks || undefined,
      startsAt: terms.startsAt ?? undefined,
      endsAt: terms.endsAt ?? undefined,
      items: terms.items ?? undefined,
    }),
  };
}
