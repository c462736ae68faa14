import { type Order, stockStateOf, subtotalOf } from "../../core/order.ts";
import type { AuditContext, KindAudit } from "../../engine/audit/kind-audit.ts";
import { countersUnder } from "../../store/counters.ts";
import { type Bargain, noTally, tieOf, withBargain } from "./rules/bargain.ts";
import { starters } from "./rules/start-bargain.ts";
import { bargainTable, helpTable } from "./tables.ts";

/** Each bargain's price is its start less its cuts, and its order is for that price. */
export async function auditBargains(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, report, reportOther, scratch } = context;
  const bargains = scratch.map<{
    bargain: Bargain;
    price: number;
    helps: number;
    hasOrder: boolean;
  }>();
  const starts = scratch.map<number>();
  let tally = noTally;
  for await (const page of bargainTable.all(session, campaign.id)) {
    for (const bargain of page) {
      bargains.set(bargain.id, {
        bargain: { ...bargain, address: null },
        price: bargain.startPrice,
        helps: 0,
        hasOrder: false,
      });
      starts.set(bargain.userId, (starts.get(bargain.userId) ?? 0) + 1);
      tally = withBargain(tally, bargain, 1);
    }
  }

  for await (const page of helpTable.all(session, campaign.id)) {
    for (const { bargainId, userId, number, cut } of page.filter(({ isVoid }) => !isVoid)) {
      const recount = bargains.get(bargainId);
      if (!recount) {
        report(`bargain ${bargainId}: it has helps, but is missing`);
        continue;
      }
      if (number !== ++recount.helps)
        report(`bargain ${bargainId}: help ${number} is out of turn`, `bargain ${bargainId}`);
      if (userId === recount.bargain.userId) report(`bargain ${bargainId}: its owner helped it`);
      recount.price -= cut;
    }
  }

  for await (const page of countersUnder(session, campaign.id, starters.prefix)) {
    for (const counter of page) {
      const { name } = counter;
      const userId = name.slice(starters.prefix.length);
      starts.set(userId, (starts.get(userId) ?? 0) - starters.valueOf(counter).started);
    }
  }
  await starts.visit((gap, userId) => {
    if (gap !== 0)
      reportOther(`shopper ${JSON.stringify(userId)}: their count of bargains is wrong`);
  });

  return {
    order(order): void {
      const recount = bargains.get(tieOf(order)?.id ?? "");
      if (recount?.bargain.orderNo === order.no) {
        recount.hasOrder = true;
        if (!fits(order, recount.bargain))
          report(`order ${order.no}: it does not match its bargain`);
      } else if (!recount || stockStateOf[order.status] !== "available") {
        report(`order ${order.no}: no bargain led to it`);
      }
    },

    async finish() {
      await bargains.visit(({ bargain, price, helps, hasOrder }) => {
        const { id, status, cuts, cutsMade, floorPrice, orderNo } = bargain;
        if (price !== bargain.price || helps !== cutsMade)
          report(
            `bargain ${id}: it says ${bargain.price} after ${cutsMade} cuts, but its helps say ${price} after ${helps}`,
            `bargain ${id}`,
          );
        if ((status === "won") !== (cutsMade === cuts && price === floorPrice))
          report(
            `bargain ${id}: it is ${status} after ${cutsMade} of ${cuts} cuts`,
            `bargain ${id}`,
          );
        if (!hasOrder && (orderNo !== null || status === "won" || status === "bought"))
          report(`bargain ${id}: its order is missing`);
      });
      return { tally: { ...tally } };
    },
  };
}

/** A late payment can confirm an expired early purchase after further cuts, so its amount may be higher. */
function fits(order: Order, { userId, item, status, price, startPrice }: Bargain): boolean {
  const stage = status === "won" || status === "bought" ? status : "reserved";
  const amounts = {
    reserved: [startPrice, startPrice],
    won: [price, price],
    bought: [price, startPrice],
  } as const;
  const [least, most] = amounts[stage];
  return (
    tieOf(order)?.stage === stage &&
    order.userId === userId &&
    order.lines[0]?.item === item &&
    subtotalOf(order) >= least &&
    subtotalOf(order) <= most
  );
}
