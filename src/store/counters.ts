import type { Counter, CounterQuery } from "../core/counters.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

export async function findCounters(
  { db, dialect }: Session,
  campaignId: string,
  names: readonly string[],
): Promise<Counter[]> {
  const keys = {
    table: "standings",
    within: { campaign_id: campaignId },
    column: "name",
    values: names,
  };
  return (await db.selectFrom("standings").selectAll().where(dialect.hasKey(keys)).execute()).map(
    toCounter,
  );
}

/** Those whose names begin with a prefix that ends in a colon. */
export function countersUnder(
  session: Session,
  campaignId: string,
  prefix: string,
): AsyncGenerator<Counter[]> {
  return inPages<Counter>((last, limit) =>
    pageCounters(session, campaignId, { prefix, after: last?.name ?? prefix, limit }),
  );
}

export async function pageCounters(
  { db }: Session,
  campaignId: string,
  { prefix, after, limit }: CounterQuery,
): Promise<Counter[]> {
  const rows = await db
    .selectFrom("standings")
    .selectAll()
    .where("campaign_id", "=", campaignId)
    .where("name", ">", after)
    .where("name", "<", prefix.replace(/:$/, ";"))
    .orderBy("name")
    .limit(limit)
    .execute();
  return rows.map(toCounter);
}

function toCounter({ name, value }: Tables["standings"]): Counter {
  return { name, value: JSON.parse(value) };
}

export function toCounterRow(campaignId: string, { name, value }: Counter): Tables["standings"] {
  return { campaign_id: campaignId, name, value: JSON.stringify(value) };
}
