import { discarded } from "../../../store/campaigns.ts";
import { pageItems } from "../../../store/items.ts";
import type { KindTable } from "../../../store/kind-table.ts";
import { inPages } from "../../../store/page.ts";
import type { Session } from "../../../store/session.ts";
import { type CodeLocation, maxPrizes, type Prize, prizeOf } from "../rules/prize.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    prize_codes: { lot: string; number: number; digest: string; sealed: string };
  }
}

/** An import stores the codes, and a batch only names their lot. */
export const codeTable: KindTable = {
  name: null,
  create: () => ({}),
  usersWithResult: null,
  purge: deleteNextLot,
};

interface Fingerprint {
  readonly number: number;
  readonly digest: string;
}

export async function findSealedCode(
  { db }: Session,
  { lot, number }: CodeLocation,
): Promise<string | undefined> {
  const select = db.selectFrom("prize_codes").select("sealed").where("lot", "=", lot);
  return (await select.where("number", "=", number).executeTakeFirst())?.sealed;
}

export function allCodesIn({ db }: Session, lot: string): AsyncGenerator<Fingerprint[]> {
  return inPages<Fingerprint>(
    (last, limit) =>
      db
        .selectFrom("prize_codes")
        .select(["number", "digest"])
        .where("lot", "=", lot)
        .where("number", ">", last?.number ?? -1)
        .orderBy("number")
        .limit(limit)
        .execute(),
    { rowsPerPage: 5000 },
  );
}

export async function deleteLot({ db }: Session, lot: string): Promise<void> {
  await db.deleteFrom("prize_codes").where("lot", "=", lot).execute();
}

/** Deletes the campaign's first lot after `last`, and answers its id. */
async function deleteNextLot(
  session: Session,
  campaignId: string,
  last: string | number = "",
): Promise<string | undefined> {
  const items = await pageItems(session, campaignId, { limit: maxPrizes });
  const ids = items.flatMap((item) => prizeOf(item).lots.map(({ id }) => id));
  const next = ids.sort().find((id) => id > last);
  if (next !== undefined) await deleteLot(session, next);
  return next;
}

/** In any draw, and also in lots that no prize names. */
export function findCodesByDigest(
  { db, dialect }: Session,
  digests: readonly string[],
): Promise<(CodeLocation & Fingerprint)[]> {
  const select = db.selectFrom("prize_codes").select(["lot", "number", "digest"]);
  return select.where(dialect.isOneOf("digest", digests)).execute();
}

export interface StoredLot {
  readonly campaignId: string;
  readonly title: string;
  readonly isClosed: boolean;
  readonly item: string;
  readonly prize: Prize;
}

/** The prize that names each lot, by the lot's id. */
export async function listLots({ db }: Session): Promise<Map<string, StoredLot>> {
  const rows = await db
    .selectFrom("campaigns")
    .innerJoin("items", "items.campaign_id", "campaigns.id")
    .select(["campaigns.id", "title", "status", "item_key", "items.details"])
    .where("kind", "=", "draw")
    .where("status", "!=", discarded)
    .execute();
  return new Map(
    rows.flatMap(({ id: campaignId, title, status, item_key: item, details }) => {
      const prize = prizeOf({ details: JSON.parse(details ?? "{}") });
      const owner = { campaignId, title, isClosed: status === "closed", item, prize };
      return prize.lots.map(({ id }) => [id, owner] as const);
    }),
  );
}
