import { sql } from "kysely";
import { foldName, type TicketEntry } from "../domain/ticketing/ticket-code.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

interface Found {
  readonly code: string;
  readonly campaignId: string;
  readonly orderNo: string;
}

const columns = ["code", "campaign_id as campaignId", "order_no as orderNo"] as const;

export function findTicket({ db }: Session, code: string): Promise<Found | undefined> {
  return db.selectFrom("tickets").select(columns).where("code", "=", code).executeTakeFirst();
}

/** Names that begin with the text come first, and are found without reading the others. */
export async function searchTickets(
  { db }: Session,
  campaignId: string,
  name: string,
  limit: number,
): Promise<Found[]> {
  const folded = foldName(name);
  if (folded === "") return [];
  const escaped = folded.replace(/[!%_]/g, "!$&");
  const select = db
    .selectFrom("tickets")
    .select(columns)
    .where("campaign_id", "=", campaignId)
    .orderBy("folded_name");
  const beginning = await select
    .where("folded_name", ">=", folded)
    .where("folded_name", "<", `${folded}\u{10FFFF}`)
    .limit(limit)
    .execute();
  if (beginning.length === limit) return beginning;
  const containing = await select
    .where(sql<boolean>`folded_name like ${`_%${escaped}%`} escape '!'`)
    .limit(limit - beginning.length)
    .execute();
  return [...beginning, ...containing];
}

/** In the order of the index on names, which ends in the primary key. */
export function allTickets({ db }: Session, campaignId: string): AsyncGenerator<Found[]> {
  return inPages<Found & { folded_name: string }>(
    async (last, limit) => {
      const select = db
        .selectFrom("tickets")
        .select([...columns, "folded_name"])
        .where("campaign_id", "=", campaignId);
      const namesakes = await select
        .where("folded_name", "=", last?.folded_name ?? "")
        .where("code", ">", last?.code ?? "")
        .orderBy("code")
        .limit(limit)
        .execute();
      const others = select
        .where("folded_name", ">", last?.folded_name ?? "")
        .orderBy("folded_name")
        .orderBy("code");
      return [...namesakes, ...(await others.limit(limit - namesakes.length).execute())];
    },
    { rowsPerPage: 5000 },
  );
}

export function toTicketRow(
  campaignId: string,
  { code, orderNo, name }: TicketEntry,
): Tables["tickets"] {
  return { code, campaign_id: campaignId, order_no: orderNo, folded_name: foldName(name ?? "") };
}
