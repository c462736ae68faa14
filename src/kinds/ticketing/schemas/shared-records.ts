import Type from "typebox";
import { text } from "../../../schemas/fields.ts";
import { guarded } from "../../../schemas/guarded.ts";

/** Its fields of the shared refunds, webhooks and operators' log. */
export const sharedRecordFields = {
  newRefund: {
    tickets: Type.Optional(
      Type.Array(text(1, 64), {
        minItems: 1,
        maxItems: 100,
        description: "Tickets to refund, by id or by code.",
      }),
    ),
  },
  webhookEdit: {
    ticketCodes: Type.Optional(
      Type.Boolean({
        description:
          "Whether orders carry their tickets' codes. False by default. Setting it, or changing `url` while it is set, needs `tickets:codes`.",
      }),
    ),
  },
  webhook: { ticketCodes: Type.Boolean() },
  // A refund may have named its tickets by their codes.
  logDetails: { tickets: Type.Optional(guarded("tickets:codes", Type.Array(Type.String()))) },
};
