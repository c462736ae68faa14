import { withRefundReason } from "../../../core/payments/refund.ts";
import { defineRefusals, refuse } from "../../../core/refusal.ts";

declare module "../../../core/refusal.ts" {
  interface RefusalCodes {
    no_adjacent_seats: true;
    no_ordinary_seats: true;
    seat_taken: true;
  }
}

declare module "../../../core/payments/refund.ts" {
  interface RefundReasons {
    performance_over: true;
  }
}

export const performanceOver = withRefundReason(
  refuse("closed", "The performance is over."),
  "performance_over",
);

export const refusals = defineRefusals({
  no_adjacent_seats: {
    caseOf: "wrong_state",
    detail: "That many seats are not left side by side.",
  },
  no_ordinary_seats: {
    caseOf: "wrong_state",
    detail:
      "Too few ordinary seats are left. Wheelchair, companion and restricted-view seats are ordered by name.",
  },
  seat_taken: { caseOf: "sold_out", detail: "Someone else has these seats." },
});
