import Type from "typebox";
import { orderStatuses } from "../core/order.ts";
import { refundReasons } from "../core/payments/refund.ts";
import { refusalCodes } from "../core/refusal.ts";
import { ineligibilities } from "../kinds/tasks/rules/worker.ts";
import { verdicts } from "../kinds/ticketing/rules/check-in.ts";
import { DoorTicketOut, PerformanceOut } from "../kinds/ticketing/schemas/door.ts";
import { choice } from "./fields.ts";
import { startFailures } from "./payment.ts";

export const Problem = Type.Object({
  type: Type.String(),
  title: Type.String(),
  status: Type.Integer(),
  code: choice([...refusalCodes, "internal_error"]),
  detail: Type.String(),
  item: Type.Optional(Type.String({ description: "The item that is short or limited." })),
  errors: Type.Optional(
    Type.Array(
      Type.Object({
        row: Type.Optional(Type.Integer()),
        field: Type.String(),
        message: Type.String(),
      }),
    ),
  ),
  seats: Type.Optional(
    Type.Array(Type.String(), { description: "For `seat_taken`: the ones lost." }),
  ),
  holder: Type.Optional(
    Type.Integer({ description: "Which of `holders` already has a ticket, from 0." }),
  ),
  order: Type.Optional(
    Type.Object(
      { no: Type.String(), status: choice(orderStatuses) },
      { description: "The order that has that holder's ticket, if it is the caller's own." },
    ),
  ),
  cause: Type.Optional(choice(startFailures)),
  reason: Type.Optional(choice(refundReasons)),
  why: Type.Optional(choice([...ineligibilities, "unpaid_holds"])),
  until: Type.Optional(
    Type.String({
      description: "When a head start, a cool-down or a wait after unpaid holds ends.",
    }),
  ),
  unsent: Type.Optional(choice(["sms_budget", "provider"])),
  verdict: Type.Optional(choice(verdicts)),
  ticket: Type.Optional(DoorTicketOut),
  performance: Type.Optional(PerformanceOut),
});
