import type { Campaign } from "../../core/campaign.ts";
import type { Item } from "../../core/item.ts";
import type { Order } from "../../core/order.ts";
import type { Totals } from "../../core/rules/repair.ts";
import type { Session } from "../../store/session.ts";
import type { Report } from "./findings.ts";
import type { Scratch } from "./scratch.ts";

export interface AuditContext {
  readonly session: Session;
  readonly campaign: Campaign;
  /** For the records that say who has which stock. */
  readonly report: Report;
  /** For money, lists, timers and totals, which are no reason to stop a sale. */
  readonly reportOther: Report;
  /** For whatever is remembered of each order, item or person. */
  readonly scratch: Scratch;
}

/** The checks that only one kind needs. It is shown each order, and then each item. */
export interface KindAudit {
  order(order: Order): void;
  item?(item: Item): void | Promise<void>;
  /** Gives its recount of the totals that the kind keeps in the campaign's details. */
  finish(): Promise<Totals>;
}

export type StartKindAudit = (context: AuditContext) => Promise<KindAudit>;

export function allOf(...starts: readonly StartKindAudit[]): StartKindAudit {
  return async (context) => {
    const audits: KindAudit[] = [];
    for (const start of starts) audits.push(await start(context));
    return {
      order(order): void {
        for (const audit of audits) audit.order(order);
      },
      async item(item): Promise<void> {
        for (const audit of audits) await audit.item?.(item);
      },
      async finish(): Promise<Totals> {
        const totals = {};
        for (const audit of audits) Object.assign(totals, await audit.finish());
        return totals;
      },
    };
  };
}
