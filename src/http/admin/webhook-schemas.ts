import Type, { type Static } from "typebox";
import type { Kinds } from "../../core/kinds.ts";
import type { Permission } from "../../core/permissions.ts";
import { type KindNotifications, switchesOf } from "../../notify/kind-notifications.ts";
import type { Delivery } from "../../notify/webhooks/deliveries.ts";
import type { Endpoint } from "../../notify/webhooks/endpoints.ts";
import { bodyOf, sharedEventTypes } from "../../notify/webhooks/events.ts";
import {
  checked,
  choice,
  InstantOut,
  iso,
  isoOrNull,
  named,
  namedFields,
  nullable,
  text,
} from "../../schemas/fields.ts";
import type { KindApi } from "../../schemas/kind-api.ts";
import { kindChoice, kindFields } from "../../schemas/kind-slots.ts";
import { jobStatuses } from "../../store/payment-tables.ts";

const Url = checked(
  text(1, 2000, { examples: ["https://www.example.com/rushgate-events"] }),
  (given) => {
    const url = URL.parse(given);
    return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
  },
  "must be an http or https URL, with no user name or password",
);

const Events = nullable(
  Type.Array(kindChoice("event", sharedEventTypes), {
    minItems: 1,
    maxItems: 100,
    description: "Null: every type.",
  }),
);

const optional = {
  description: Type.Optional(text(0, 200)),
  events: Type.Optional(Events),
  ...kindFields("webhookEdit"),
  disabled: Type.Optional(Type.Boolean({ description: "While it is, no events are kept for it." })),
};

export const NewEndpointIn = namedFields("NewWebhook", { url: Url, ...optional });
export const EndpointEditIn = namedFields("WebhookEdit", { url: Type.Optional(Url), ...optional });

export const EndpointOut = named("Webhook", {
  id: Type.String(),
  url: Type.String(),
  description: Type.String(),
  events: Events,
  ...kindFields("webhook"),
  disabled: Type.Boolean(),
  createdAt: InstantOut,
});

export const EndpointWithSecretOut = named("WebhookWithSecret", {
  ...EndpointOut.properties,
  secret: Type.String({ description: "Shown this once." }),
});

/** Turns the kinds' switches in a request into the permissions that they stand for. */
export function withGrants<Body extends object>(
  kinds: Kinds<KindNotifications>,
  body: Body,
): Body & Pick<Endpoint, "grants"> {
  const given = switchesOf(kinds).filter(([name]) => name in body);
  const grants = given.map(([name, permission]) => [permission, Object(body)[name]]);
  return { ...body, grants: Object.fromEntries(grants) };
}

export function presentEndpoint(
  kinds: Kinds<KindNotifications>,
  { id, url, description, events, grants, disabled, createdAt }: Endpoint,
): Static<typeof EndpointOut> {
  const switches = switchesOf(kinds).map(([name, needs]) => [name, grants[needs] === true]);
  return {
    ...{ id, url, description, disabled },
    ...Object.fromEntries(switches),
    events: events && [...events],
    createdAt: iso(createdAt),
  };
}

export const DeliveryOut = named("Delivery", {
  id: Type.String({ description: "With `msg_` in front, it is the `webhook-id`." }),
  type: Type.String(),
  subject: Type.String({ description: "The order's number, or the campaign's id." }),
  status: choice(jobStatuses),
  body: Type.String({
    description: "As it is sent, less any field that you lack the permission for.",
  }),
  attempts: Type.Array(Type.Object({ at: InstantOut, outcome: Type.String() })),
  nextAttemptAt: nullable(InstantOut),
  createdAt: InstantOut,
});

export function presentDelivery(
  kinds: Kinds<KindApi>,
  { id, payload, subject, status, log, dueAt, createdAt }: Delivery,
  granted: readonly Permission[],
): Static<typeof DeliveryOut> {
  return {
    id,
    type: payload.type,
    subject,
    status,
    body: bodyOf(kinds, payload, granted),
    attempts: log.map(({ at, note }) => ({ at: iso(at), outcome: note })),
    nextAttemptAt: isoOrNull(dueAt),
    createdAt: iso(createdAt),
  };
}
