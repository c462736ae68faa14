import Type from "typebox";
import { sharedRefusalCodes } from "../core/refusal.ts";
import { choice, named } from "./fields.ts";
import { kindChoice, kindFields } from "./kind-slots.ts";
import { startFailures } from "./payment.ts";
import { RefundReasonOut } from "./refund-reason.ts";

export const Problem = named("Problem", {
  type: Type.String(),
  title: Type.String(),
  status: Type.Integer(),
  code: kindChoice("refusal", [...sharedRefusalCodes, "internal_error"]),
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
  cause: Type.Optional(choice(startFailures)),
  reason: Type.Optional(RefundReasonOut),
  why: Type.Optional(kindChoice("why", ["unpaid_holds"])),
  until: Type.Optional(
    Type.String({
      description: "When a head start, a cool-down or a wait after unpaid holds ends.",
    }),
  ),
  unsent: Type.Optional(choice(["sms_budget", "provider"])),
  ...kindFields("problem"),
});
