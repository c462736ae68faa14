import type { CodePlace } from "../domain/draw/prize.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";

interface Fingerprint {
  readonly number: number;
  readonly digest: string;
}

export async function findSealedCode(
  { db }: Session,
  { lot, number }: CodePlace,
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
