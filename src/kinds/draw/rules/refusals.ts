import { defineRefusals } from "../../../core/refusal.ts";

declare module "../../../core/refusal.ts" {
  interface RefusalCodes {
    no_chances: true;
  }
}

export const refusals = defineRefusals({
  no_chances: { caseOf: "limit_reached", detail: "You have no chances left." },
});
