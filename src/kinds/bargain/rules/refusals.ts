import { defineRefusals } from "../../../core/refusal.ts";

declare module "../../../core/refusal.ts" {
  interface RefusalCodes {
    already_helped: true;
  }
}

export const refusals = defineRefusals({
  already_helped: { caseOf: "limit_reached", detail: "You have already helped with this bargain." },
});
