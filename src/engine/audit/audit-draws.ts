import type { Campaign } from "../../domain/campaign.ts";
import { entrantIn, entrantPrefix } from "../../domain/draw/chances.ts";
import { awardOf, prizeOf } from "../../domain/draw/prize.ts";
import { Verifier } from "../../domain/draw/verify.ts";
import { brokenCommitment, findFault, readProof } from "../../promotions/verify-draws.ts";
import { drawTable, grantTable } from "../../store/draws.ts";
import type { Session } from "../../store/session.ts";
import { standingsUnder } from "../../store/standings.ts";
import { hashing } from "../hashing.ts";
import { auditCodes } from "./audit-codes.ts";
import type { KindAudit, Report } from "./kind-audit.ts";

/** Every roll comes from the seed, every chance is accounted for, and every prize has its draw. */
export async function auditDraws(
  session: Session,
  campaign: Campaign,
  report: Report,
): Promise<KindAudit> {
  const proof = await readProof(session, campaign);
  const verifier = proof && new Verifier(hashing, proof);
  if (verifier?.keepsCommitment === false) report(brokenCommitment);
  const chances = new Map<string, Chances>();
  const wins = new Map<string, string>();
  for await (const page of grantTable.all(session, campaign.id))
    for (const { userId, applied } of page) chancesOf(chances, userId).granted += applied;
  for await (const page of drawTable.all(session, campaign.id)) {
    for (const draw of page) {
      const { userId, number, prize, orderNo } = draw;
      const fault = verifier ? findFault(verifier, draw) : "there are draws, but no seed";
      if (fault) report(fault);
      if (draw.wasGranted) chancesOf(chances, userId).granted -= 1;
      else chancesOf(chances, userId).freeDraws += 1;
      if (prize !== null || orderNo !== null)
        wins.set(orderNo ?? `${userId} ${number}`, JSON.stringify([userId, prize]));
    }
  }
  await checkEntrants(session, campaign, chances, verifier, report);
  const codes = await auditCodes(session, campaign, report);
  const gifts = new Map<string, number>();

  return {
    order(order): void {
      codes.order(order);
      const item = order.lines[0]?.item ?? "";
      if (awardOf(order)?.isGift) gifts.set(item, (gifts.get(item) ?? 0) + 1);
      else if (wins.get(order.no) === JSON.stringify([order.userId, item])) wins.delete(order.no);
      else report(`order ${order.no}: no draw won it`);
    },

    async finish(items): Promise<void> {
      for (const win of wins.values()) report(`the win ${win} has no order`);
      for (const item of items) {
        if (prizeOf(item).given !== (gifts.get(item.key) ?? 0))
          report(`prize ${JSON.stringify(item.key)}: its count of gifts is wrong`);
      }
      await codes.finish(items);
    },
  };
}

interface Chances {
  granted: number;
  freeDraws: number;
}

function chancesOf(all: Map<string, Chances>, userId: string): Chances {
  const chances = all.get(userId) ?? { granted: 0, freeDraws: 0 };
  all.set(userId, chances);
  return chances;
}

async function checkEntrants(
  session: Session,
  campaign: Campaign,
  chances: Map<string, Chances>,
  verifier: Verifier | undefined,
  report: Report,
): Promise<void> {
  const reportOn = (userId: string): void =>
    report(
      `shopper ${JSON.stringify(userId)}: their chances and wins do not match their draws and grants`,
    );
  for await (const page of standingsUnder(session, campaign.id, entrantPrefix)) {
    for (const standing of page) {
      const userId = standing.name.slice(entrantPrefix.length);
      const kept = entrantIn(standing);
      const recounted = {
        draws: 0,
        wins: 0,
        ...verifier?.people.get(userId),
        ...chancesOf(chances, userId),
      };
      chances.delete(userId);
      const names = Object.keys(recounted) as (keyof typeof recounted)[];
      if (kept.granted < 0 || names.some((name) => kept[name] !== recounted[name]))
        reportOn(userId);
    }
  }
  for (const userId of chances.keys()) reportOn(userId);
}
