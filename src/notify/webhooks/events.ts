import type { Campaign, Instant } from "../../core/campaign.ts";
import type { CampaignState } from "../../core/campaign-state.ts";
import type { CampaignEvent } from "../../core/event.ts";
import { lanes, type NewJob } from "../../core/job.ts";
import { type Notice, orderStatuses } from "../../core/order.ts";
import { iso } from "../../schemas/fields.ts";
import { redactorOf } from "../../schemas/guarded.ts";
import { presentItem } from "../../schemas/item.ts";
import { OrderOut, presentOrder } from "../../schemas/order.ts";
import { presentRefund, presentUnknownPayment } from "../../schemas/payment.ts";
import { hasStockLeft } from "../../store/items.ts";
import type { WebhookRow } from "../../store/payment-tables.ts";
import type { Session } from "../../store/session.ts";
import type { UnknownPayment } from "../../store/unknown-payments.ts";

export const eventTypes = [
  ...orderStatuses.map((status) => `order.${status}` as const),
  "refund.created",
  "refund.succeeded",
  "refund.failed",
  "refund.updated",
  "payment.unknown",
  "item.sold_out",
  "campaign.sold_out",
  "bargain.won",
  "prize.won",
  "task.stale",
  "audit.failed",
] as const;
export type EventType = (typeof eventTypes)[number];

const eventOfNotice: Partial<Record<Notice["type"], EventType>> = {
  bargain_won: "bargain.won",
  prize: "prize.won",
};

/** The body of a webhook. */
export interface WebhookEvent {
  readonly type: EventType | "test";
  readonly timestamp: string;
  readonly data: object;
}

const redactOrder = redactorOf(OrderOut);

/** Events are stored whole, so that a retry or a replay follows the endpoint's present terms. */
export function bodyOf(event: WebhookEvent, hasTicketCodes: boolean): string {
  const data = redactOrder(event.data, hasTicketCodes ? ["tickets:codes"] : []);
  return JSON.stringify({ ...event, data });
}

type Endpoint = Pick<WebhookRow, "id" | "events">;
type Announcement = readonly [type: EventType, subject: string, present: () => object];

/** The endpoints are read in the batch, so one that has been added misses nothing on any node. */
export async function webhookSubscriber(session: Session, state: CampaignState): Promise<NewJob[]> {
  const { campaign, events, now } = state;
  const endpoints = campaign.rehearsalOf ? [] : await listEndpoints(session);
  if (endpoints.length === 0) return [];
  const announcements = events.flatMap((event) => announce(event, campaign));
  if (
    events.some(({ type }) => type === "soldOut") &&
    !(await hasStockLeft(session, campaign.id))
  ) {
    announcements.push(["campaign.sold_out", campaign.id, () => ({ campaignId: campaign.id })]);
  }
  return deliveriesTo(endpoints, announcements, now);
}

export async function announceFailedAudit(
  session: Session,
  campaignId: string,
  failure: { readonly type: "mismatch" | "unfinished"; readonly problems: readonly string[] },
  now: Instant,
): Promise<NewJob[]> {
  const announcement: Announcement = [
    "audit.failed",
    campaignId,
    () => ({ campaignId, ...failure }),
  ];
  return deliveriesTo(await listEndpoints(session), [announcement], now);
}

export async function announceUnknownPayment(
  session: Session,
  payment: UnknownPayment,
): Promise<NewJob[]> {
  const present = (): object => presentUnknownPayment(payment);
  const announcement: Announcement = ["payment.unknown", payment.id, present];
  return deliveriesTo(await listEndpoints(session), [announcement], payment.createdAt);
}

function listEndpoints({ db }: Session): Promise<Endpoint[]> {
  return db
    .selectFrom("webhooks")
    .select(["id", "events"])
    .where("disabled_at", "is", null)
    .execute();
}

function deliveriesTo(
  endpoints: Endpoint[],
  announcements: Announcement[],
  now: Instant,
): NewJob[] {
  return endpoints.flatMap(({ id, events: wanted }) => {
    const types: readonly string[] = wanted === null ? eventTypes : JSON.parse(wanted);
    return announcements
      .filter(([type]) => types.includes(type))
      .map(([type, subject, present]) => delivery(id, subject, now, type, present()));
  });
}

export function delivery(
  endpointId: string,
  subject: string,
  now: Instant,
  type: WebhookEvent["type"],
  data: object,
): NewJob {
  const payload: WebhookEvent = { type, timestamp: iso(now), data };
  return { lane: lanes.webhook(endpointId), subject, payload, dueAt: now };
}

function announce(event: CampaignEvent, campaign: Campaign): Announcement[] {
  const campaignId = campaign.id;
  switch (event.type) {
    case "transition":
      return [[`order.${event.order.status}`, event.order.no, () => presentOrder(event.order)]];
    case "stale":
      return [["task.stale", event.order.no, () => presentOrder(event.order)]];
    case "soldOut":
      return [
        [
          "item.sold_out",
          campaignId,
          () => ({ campaignId, item: presentItem(campaign, event.item, true) }),
        ],
      ];
    case "refund": {
      const { refund, isNew } = event;
      const hasEnded = refund.status === "succeeded" || refund.status === "failed";
      const type =
        `refund.${isNew ? "created" : hasEnded ? refund.status : "updated"}` as EventType;
      // One that only the operator can return is failed from the start, and must alert like the rest.
      const types: EventType[] =
        isNew && refund.status === "failed" ? [type, "refund.failed"] : [type];
      return types.map((each) => [each, refund.orderNo, () => presentRefund(refund)]);
    }
    case "notice": {
      const type = eventOfNotice[event.notice.type];
      return type ? [[type, event.order.no, () => presentOrder(event.order)]] : [];
    }
  }
}
