import { hashing } from "../../core/node-hashing.ts";
import type { AuditContext, KindAudit } from "../../engine/audit/kind-audit.ts";
import type { ScratchMap } from "../../engine/audit/scratch.ts";
import { countersUnder } from "../../store/counters.ts";
import { auditCodes } from "./audit-codes.ts";
import { entrants } from "./rules/chances.ts";
import { awardOf, prizeOf } from "./rules/prize.ts";
import { type DrawCount, Verifier } from "./rules/verify.ts";
import { drawTable, grantTable } from "./tables/draws.ts";
import { brokenCommitment, findFault, readProof } from "./verify-draws.ts";

/** Every roll comes from the seed, every chance is accounted for, and every prize has its draw. */
export async function auditDraws(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, report, scratch } = context;
  const proof = await readProof(session, campaign);
  const people = scratch.map<DrawCount>();
  const verifier = proof && new Verifier(hashing, proof, people);
  if (verifier?.keepsCommitment === false) report(brokenCommitment);
  const chances = scratch.map<Chances>();
  const wins = scratch.map<string>();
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
  await checkEntrants(context, chances, people);
  const codes = await auditCodes(context);
  const gifts = new Map<string, number>();

  return {
    order(order): void {
      codes.order(order);
      const item = order.lines[0]?.item ?? "";
      if (awardOf(order)?.isGift) gifts.set(item, (gifts.get(item) ?? 0) + 1);
      else if (!wins.takeIf(order.no, JSON.stringify([order.userId, item])))
        report(`order ${order.no}: no draw won it`);
    },

    async item(item): Promise<void> {
      if (prizeOf(item).given !== (gifts.get(item.key) ?? 0))
        report(`prize ${JSON.stringify(item.key)}: its count of gifts is wrong`);
      await codes.item?.(item);
    },

    async finish() {
      await wins.visit((win) => report(`the win ${win} has no order`));
      return codes.finish();
    },
  };
}

interface Chances {
  granted: number;
  freeDraws: number;
}

function chancesOf(all: ScratchMap<Chances>, userId: string): Chances {
  return all.ensure(userId, () => ({ granted: 0, freeDraws: 0 }));
}

async function checkEntrants(
  { session, campaign, reportOther: report }: AuditContext,
  chances: ScratchMap<Chances>,
  people: ScratchMap<DrawCount>,
): Promise<void> {
  const reportOn = (userId: string): void =>
    report(
      `shopper ${JSON.stringify(userId)}: their chances and wins do not match their draws and grants`,
    );
  for await (const page of countersUnder(session, campaign.id, entrants.prefix)) {
    for (const counter of page) {
      const userId = counter.name.slice(entrants.prefix.length);
      const kept = entrants.valueOf(counter);
      const recounted = {
        draws: 0,
        wins: 0,
        granted: 0,
        freeDraws: 0,
        ...people.take(userId),
        ...chances.take(userId),
      };
      const names = Object.keys(recounted) as (keyof typeof recounted)[];
      if (kept.granted < 0 || names.some((name) => kept[name] !== recounted[name]))
        reportOn(userId);
    }
  }
  await chances.visit((_chances, userId) => reportOn(userId));
}
