import { readRequiredTime } from "../../forms/read-time.ts";
import { toWallTime } from "../../forms/wall-time.ts";
import type { SectionForm } from "./section.ts";

declare module "./section.ts" {
  interface SellingForm {
    registration: { isOn: boolean; closesAt: string };
  }
}

export const registration: SectionForm = {
  formOf: (campaign) => ({
    registration: campaign?.registration
      ? { isOn: true, closesAt: toWallTime(campaign.registration.closesAt, campaign.timeZone) }
      : { isOn: false, closesAt: "" },
  }),
  read: (fields, { registration: { isOn, closesAt }, timeZone }) => ({
    registration: isOn
      ? { closesAt: readRequiredTime(fields, "registration.closesAt", closesAt, timeZone) }
      : null,
  }),
};
