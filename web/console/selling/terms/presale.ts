import { readTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import type { SectionForm } from "./section.ts";

declare module "./section.ts" {
  interface SellingForm {
    requiresCode: boolean;
    requiresCodeUntil: string;
  }
}

export const presale: SectionForm = {
  formOf: (campaign) => ({
    requiresCode: campaign?.requiresCode ?? false,
    requiresCodeUntil: campaign?.requiresCodeUntil
      ? toWallTime(campaign.requiresCodeUntil, campaign.timeZone)
      : "",
  }),
  read: (fields, { requiresCode, requiresCodeUntil: until, timeZone }) => ({
    requiresCode,
    requiresCodeUntil: requiresCode ? readTime(fields, "requiresCodeUntil", until, timeZone) : null,
  }),
};
