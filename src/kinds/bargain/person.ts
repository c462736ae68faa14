import type Type from "typebox";
import type { Static } from "typebox";
import type { PersonQuery } from "../../http/served-kind.ts";
import type { Session } from "../../store/session.ts";
import { type bargainPersonFields, presentBargain, presentHelp } from "./schemas.ts";
import { bargainTable, helpTable } from "./tables.ts";

export async function bargainRecordsOf(
  session: Session,
  { userId, limit, now, campaignOf }: PersonQuery,
): Promise<Static<Type.TObject<typeof bargainPersonFields>>> {
  const bargains = [];
  for (const bargain of await bargainTable.listOf(session, userId, limit)) {
    const offer = await campaignOf(bargain.campaignId, bargain.item);
    bargains.push({ ...presentBargain(bargain, offer, now), userId });
  }
  const helps = [];
  for (const help of await helpTable.listOf(session, userId, limit)) {
    const { id: campaignId } = await campaignOf(help.campaignId);
    helps.push({ ...presentHelp(help), campaignId, isVoid: help.isVoid });
  }
  return { bargains, helps };
}
