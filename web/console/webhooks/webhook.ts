import type { Answer } from "rushgate/client";
import { kinds } from "../campaigns/kinds.ts";
import { type MessageKey, wordsIn } from "../messages/translate.ts";

export type Webhook = Answer<"editWebhook">;
export type Delivery = Answer<"replayDelivery">;
export type EventType = NonNullable<Webhook["events"]>[number];

/** Those that have a message. The dialog's use of it makes a missing one fail the type check. */
export const eventTypes = (): EventType[] => wordsIn("event");

export type SwitchName = {
  [Name in keyof Webhook]-?: Webhook[Name] extends boolean ? Name : never;
}[keyof Webhook];

/** A kind's own setting of a webhook, which is off at first. `fact` names it on the webhook's page. */
export interface WebhookSwitch {
  readonly name: SwitchName;
  readonly label: MessageKey;
  readonly hint: MessageKey;
  readonly fact: MessageKey;
}

export function webhookSwitches(): WebhookSwitch[] {
  return Object.values(kinds).flatMap((kind) => kind.webhookSwitches ?? []);
}

export const deliveryTones = {
  pending: "warning",
  done: "success",
  failed: "danger",
} as const satisfies Record<Delivery["status"], string>;

export const deliveryStatuses = Object.keys(deliveryTones) as Delivery["status"][];
