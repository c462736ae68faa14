import type { Campaign } from "../../domain/campaign.ts";
import type { Item } from "../../domain/item.ts";
import type { Order } from "../../domain/order.ts";
import type { Session } from "../../store/session.ts";

export type Report = (problem: string) => void;

/** The checks that only one kind needs. It is shown each order, and then the items. */
export interface KindAudit {
  order(order: Order): void;
  finish(items: readonly Item[]): Promise<void>;
}

export type StartKindAudit = (
  session: Session,
  campaign: Campaign,
  report: Report,
) => Promise<KindAudit>;
