import type Type from "typebox";
import type { Static } from "typebox";
import type { PersonQuery } from "../../http/served-kind.ts";
import { findCounters } from "../../store/counters.ts";
import type { Session } from "../../store/session.ts";
import { entrants } from "./rules/chances.ts";
import { type drawPersonFields, presentChances, presentDraw, presentGrant } from "./schemas.ts";
import { drawTable, grantTable } from "./tables/draws.ts";

export async function drawRecordsOf(
  session: Session,
  { userId, limit, now, campaignOf }: PersonQuery,
): Promise<Static<Type.TObject<typeof drawPersonFields>>> {
  const draws = await drawTable.listOf(session, userId, limit);
  const grants = await grantTable.listOf(session, userId, limit);
  for (const { campaignId, rolled, prize } of draws) await campaignOf(campaignId, rolled, prize);
  const chances = [];
  for (const id of new Set([...draws, ...grants].map(({ campaignId }) => campaignId))) {
    const [counter] = await findCounters(session, id, [entrants.prefix + userId]);
    chances.push(presentChances(await campaignOf(id), userId, entrants.valueOf(counter), now));
  }
  return { draws: draws.map(presentDraw), grants: grants.map(presentGrant), chances };
}
