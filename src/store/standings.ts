import type { Standing } from "../core/standings.ts";
import { inPages } from "./page.ts";
import type { Session } from "./session.ts";
import type { Tables } from "./tables.ts";

export async function findStandings(
  { db, dialect }: Session,
  campaignId: string,
  names: readonly string[],
): Promise<Standing[]> {
  const keys = {
    table: "standings",
    within: { campaign_id: campaignId },
    column: "name",
    values: names,
  };
  return (await db.selectFrom("standings").selectAll().where(dialect.hasKey(keys)).execute()).map(
    toStanding,
  );
}

/** Those whose names begin with a prefix that ends in a colon. */
export function standingsUnder(
  { db }: Session,
  campaignId: string,
  prefix: string,
): AsyncGenerator<Standing[]> {
  return inPages<Standing>(async (last, limit) => {
    const rows = await db
      .selectFrom("standings")
      .selectAll()
      .where("campaign_id", "=", campaignId)
      .where("name", ">", last?.name ?? prefix)
      .where("name", "<", prefix.replace(/:$/, ";"))
      .orderBy("name")
      .limit(limit)
      .execute();
    return rows.map(toStanding);
  });
}

function toStanding({ name, value }: Tables["standings"]): Standing {
  return { name, value: JSON.parse(value) };
}

export function toStandingRow(campaignId: string, { name, value }: Standing): Tables["standings"] {
  return { campaign_id: campaignId, name, value: JSON.stringify(value) };
}
