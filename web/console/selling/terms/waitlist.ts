import { maxHoldSeconds } from "../../campaigns/campaign.ts";
import type { SectionForm } from "./section.ts";

declare module "./section.ts" {
  interface SellingForm {
    waitlist: { isOn: boolean; offerSeconds: string };
  }
}

export const waitlist: SectionForm = {
  formOf: (campaign) => ({
    waitlist: {
      isOn: Boolean(campaign?.waitlist),
      offerSeconds: String(campaign?.waitlist?.offerSeconds ?? 3600),
    },
  }),
  read: (fields, { waitlist: { isOn, offerSeconds } }) => ({
    waitlist: isOn
      ? { offerSeconds: fields.whole("waitlist.offerSeconds", offerSeconds, 1, maxHoldSeconds) }
      : null,
  }),
};
