import { type RawBuilder, sql } from "kysely";
import { NewRows } from "../../../core/kind-rows.ts";
import { type DeleteChunk, rowsPerChunk } from "../../../store/campaign-rows.ts";
import type { KindTable } from "../../../store/kind-table.ts";
import { type Spellings, searchableName } from "../../../store/name-words.ts";
import { inPages } from "../../../store/page.ts";
import type { Session } from "../../../store/session.ts";
import type { Tables } from "../../../store/tables.ts";
import type { TicketEntry } from "../rules/ticket-code.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    tickets: {
      code: string;
      campaign_id: string;
      order_no: string;
      folded_name: string;
      document_digest: string | null;
    };
  }
}

interface Found {
  readonly code: string;
  readonly campaignId: string;
  readonly orderNo: string;
}

const columns = ["code", "campaign_id as campaignId", "order_no as orderNo"] as const;

export function findTicket({ db }: Session, code: string): Promise<Found | undefined> {
  return db.selectFrom("tickets").select(columns).where("code", "=", code).executeTakeFirst();
}

/** Refunded tickets too. A digest belongs to one performance. */
export function findTicketsByDocument({ db }: Session, digest: string): Promise<Found[]> {
  return db.selectFrom("tickets").select(columns).where("document_digest", "=", digest).execute();
}

export interface NameMatch extends Found {
  readonly name: string;
  /** Whether what was typed is the whole name. */
  readonly isExact: boolean;
}

/**
 * The tickets whose names have every word: the exact name first, then whole words, then parts.
 * It reads one performance's part of the index on names, and only the rows that it returns.
 */
export async function searchTickets(
  { db, dialect }: Session,
  campaignId: string,
  words: readonly Spellings[],
  limit: number,
): Promise<NameMatch[]> {
  // Folded words have none of the characters that LIKE treats specially.
  const spaced = sql`concat(' ', folded_name, ' ')`;
  const joined = sql`replace(folded_name, ' ', '')`;
  const hasWord = (word: string): Condition => sql`${spaced} like ${`% ${word} %`}`;
  const hasPart = (word: string): Condition =>
    /^[a-z0-9]{1,2}$/.test(word)
      ? sql`${spaced} like ${`% ${word}%`}`
      : sql`${joined} like ${`%${word}%`}`;
  const whole = words.map(([plain]) => plain).join("");
  const best = await db
    .selectFrom("tickets")
    .select(["code", "folded_name"])
    .where("campaign_id", "=", campaignId)
    .where(forEveryWord(words, hasPart))
    .orderBy(
      sql`case when ${joined} = ${whole} then 0 when ${forEveryWord(words, hasWord)} then 1 else 2 end`,
    )
    .orderBy("folded_name")
    .orderBy("code")
    .limit(limit)
    .execute();
  if (best.length === 0) return [];
  const codes = best.map(({ code }) => code);
  const rows = await db
    .selectFrom("tickets")
    .select([...columns, "folded_name as name"])
    .where(dialect.isOneOf("code", codes))
    .execute();
  return rows
    .map((row) => ({ ...row, isExact: row.name.replaceAll(" ", "") === whole }))
    .sort((first, second) => codes.indexOf(first.code) - codes.indexOf(second.code));
}

type Condition = RawBuilder<boolean>;

function forEveryWord(words: readonly Spellings[], test: (word: string) => Condition): Condition {
  const tests = words.map((spellings) => sql`(${sql.join(spellings.map(test), sql` or `)})`);
  return sql`${sql.join(tests, sql` and `)}`;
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

function toTicketRow(
  campaignId: string,
  { code, orderNo, name, documentDigest }: TicketEntry,
): Tables["tickets"] {
  return {
    code,
    campaign_id: campaignId,
    order_no: orderNo,
    folded_name: searchableName(name ?? ""),
    document_digest: documentDigest,
  };
}
/** Deletes by code: all tickets may have the same name, so a range of names would not limit a chunk. */
const purge: DeleteChunk = async ({ db, dialect }, id) => {
  const select = db.selectFrom("tickets").select("code").where("campaign_id", "=", id);
  const codes = (await select.limit(rowsPerChunk).execute()).map(({ code }) => code);
  if (codes.length === 0) return undefined;
  await db.deleteFrom("tickets").where(dialect.isOneOf("code", codes)).execute();
  return "";
};

export const ticketTable: KindTable<NewRows<TicketEntry>> = {
  name: "tickets",
  usersWithResult: null,
  create: () => new NewRows(),
  async write(session, { added }, { campaign }) {
    const { db, dialect } = session;
    const corrected = added.filter(({ isCorrection }) => isCorrection).map(({ code }) => code);
    if (corrected.length > 0)
      await db.deleteFrom("tickets").where(dialect.isOneOf("code", corrected)).execute();
    const latest = new Map(added.map((ticket) => [ticket.code, toTicketRow(campaign.id, ticket)]));
    await session.insert("tickets", [...latest.values()]);
  },
  purge,
};
