import type { Campaign, Instant } from "../../core/campaign.ts";
import type { CampaignEvent } from "../../core/event.ts";
import { lanes, type NewJob } from "../../core/job.ts";
import type { Kinds } from "../../core/kinds.ts";
import { oncePer } from "../../core/once-per.ts";
import { orderStatuses } from "../../core/order.ts";
import type { Permission } from "../../core/permissions.ts";
import type { Subscriber } from "../../engine/batch.ts";
import { iso } from "../../schemas/fields.ts";
import { redactorOf } from "../../schemas/guarded.ts";
import type { KindApi } from "../../schemas/kind-api.ts";
import { slotFiller } from "../../schemas/kind-slots.ts";
import { OrderOut } from "../../schemas/order.ts";
import { presentRefund, presentUnknownPayment } from "../../schemas/payment.ts";
import { Presenter } from "../../schemas/presenter.ts";
import { hasStockLeft } from "../../store/items.ts";
import type { WebhookRow } from "../../store/payment-tables.ts";
import type { Session } from "../../store/session.ts";
import type { UnknownPayment } from "../../store/unknown-payments.ts";
import type { KindNotifications, RecordEvent } from "../kind-notifications.ts";
import { changedTerms } from "./changed-terms.ts";

export const sharedEventTypes = [
  ...orderStatuses.map((status) => `order.${status}` as const),
  "order.changed",
  "refund.created",
  "refund.succeeded",
  "refund.failed",
  "refund.updated",
  "payment.unknown",
  "item.sold_out",
  "campaign.changed",
  "campaign.sold_out",
  "audit.failed",
] as const;

/** The body of a webhook. */
export interface WebhookEvent {
  readonly type: string;
  readonly timestamp: string;
  readonly data: object;
}

const orderRedactorOf = oncePer((kinds: Kinds<KindApi>) => redactorOf(slotFiller(kinds)(OrderOut)));

/** Events are stored whole, so that a retry or a replay follows the endpoint's present terms. */
export function bodyOf(
  kinds: Kinds<KindApi>,
  event: WebhookEvent,
  granted: readonly Permission[],
): string {
  const data = orderRedactorOf(kinds)(event.data, granted);
  return JSON.stringify({ ...event, data });
}

type Endpoint = Pick<WebhookRow, "id" | "events">;
type Announcement = readonly [type: string, subject: string, present: () => object];

/** The endpoints are read in the batch, so one that has been added misses nothing on any node. */
export function webhookSubscriber(kinds: Kinds<KindNotifications>): Subscriber {
  const present = new Presenter(kinds);
  return async (session, state) => {
    const { campaign, events, now } = state;
    const endpoints = campaign.rehearsalOf ? [] : await listEndpoints(session);
    if (endpoints.length === 0) return [];
    const announcements = events.flatMap((event) =>
      announce(event, campaign, kinds.of(campaign), present),
    );
    if (events.some(({ type }) => type === "soldOut") && !(await hasStockLeft(session, state))) {
      announcements.push(["campaign.sold_out", campaign.id, () => ({ campaignId: campaign.id })]);
    }
    return deliveriesTo(endpoints, announcements, now);
  };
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
    const types: readonly string[] | null = JSON.parse(wanted ?? "null");
    return announcements
      .filter(([type]) => types?.includes(type) ?? true)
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

function announce(
  event: CampaignEvent,
  campaign: Campaign,
  kind: KindNotifications,
  present: Presenter,
): Announcement[] {
  const campaignId = campaign.id;
  switch (event.type) {
    case "transition":
      return [[`order.${event.order.status}`, event.order.no, () => present.order(event.order)]];
    case "named":
      return [[event.name, event.order.no, () => present.order(event.order)]];
    case "record": {
      const declared = kind.recordEvents?.[event.name] as RecordEvent;
      return [[event.name, campaignId, () => declared.present(campaign, event.record)]];
    }
    case "message":
      return [];
    case "edited": {
      const changed = changedTerms(event);
      const data = (): object => ({
        ...{ campaignId, changed },
        before: present.terms(event.before),
        after: present.terms(event.after),
      });
      return changed.length > 0 ? [["campaign.changed", campaignId, data]] : [];
    }
    case "soldOut":
      return [
        [
          "item.sold_out",
          campaignId,
          () => ({ campaignId, item: present.item(campaign, event.item, true) }),
        ],
      ];
    case "refund": {
      const { refund, isNew } = event;
      const hasEnded = refund.status === "succeeded" || refund.status === "failed";
      const type = `refund.${isNew ? "created" : hasEnded ? refund.status : "updated"}`;
      // A refund that must be made by hand starts as failed, and must alert like any failed refund.
      const types: string[] =
        isNew && refund.status === "failed" ? [type, "refund.failed"] : [type];
      return types.map((each) => [each, refund.orderNo, () => presentRefund(refund)]);
    }
    case "notice": {
      const type = kind.notices?.[event.notice.type]?.event;
      return type ? [[type, event.order.no, () => present.order(event.order)]] : [];
    }
  }
}
