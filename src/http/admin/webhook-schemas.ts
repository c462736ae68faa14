import Type, { type Static } from "typebox";
import type { Kinds } from "../../core/kinds.ts";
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
import { kindChoice } from "../../schemas/kind-slots.ts";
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
  ticketCodes: Type.Optional(
    Type.Boolean({
      description:
        "Whether orders carry their tickets' codes. False by default. Setting it, or changing `url` while it is set, needs `tickets:codes`.",
    }),
  ),
  disabled: Type.Optional(Type.Boolean({ description: "While it is, no events are kept for it." })),
};

export const NewEndpointIn = namedFields("NewWebhook", { url: Url, ...optional });
export const EndpointEditIn = namedFields("WebhookEdit", { url: Type.Optional(Url), ...optional });

export const EndpointOut = named("Webhook", {
  id: Type.String(),
  url: Type.String(),
  description: Type.String(),
  events: Events,
  ticketCodes: Type.Boolean(),
  disabled: Type.Boolean(),
  createdAt: InstantOut,
});

export const EndpointWithSecretOut = named("WebhookWithSecret", {
  ...EndpointOut.properties,
  secret: Type.String({ description: "Shown this once." }),
});

export function presentEndpoint({
  id,
  url,
  description,
  events,
  ticketCodes,
  disabled,
  createdAt,
}: Endpoint): Static<typeof EndpointOut> {
  return {
    id,
    url,
    description,
    events: events && [...events],
    ticketCodes,
    disabled,
    createdAt: iso(createdAt),
  };
}

export const DeliveryOut = named("Delivery", {
  id: Type.String({ description: "With `msg_` in front, it is the `webhook-id`." }),
  type: Type.String(),
  subject: Type.String({ description: "The order's number, or the campaign's id." }),
  status: choice(jobStatuses),
  body: Type.String({
    description: "As it is sent, less ticket codes if you lack `tickets:codes`.",
  }),
  attempts: Type.Array(Type.Object({ at: InstantOut, outcome: Type.String() })),
  nextAttemptAt: nullable(InstantOut),
  createdAt: InstantOut,
});

export function presentDelivery(
  kinds: Kinds<KindApi>,
  { id, payload, subject, status, log, dueAt, createdAt }: Delivery,
  hasTicketCodes: boolean,
): Static<typeof DeliveryOut> {
  return {
    id,
    type: payload.type,
    subject,
    status,
    body: bodyOf(kinds, payload, hasTicketCodes),
    attempts: log.map(({ at, note }) => ({ at: iso(at), outcome: note })),
    nextAttemptAt: isoOrNull(dueAt),
    createdAt: iso(createdAt),
  };
}
