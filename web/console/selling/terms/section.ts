import type { Body } from "rushgate/client";
import type { SellingTerms } from "../../../../src/core/selling-terms.ts";
import type { FullCampaign } from "../../campaigns/campaign.ts";
import type { FieldErrors, FieldReader } from "../../forms/field-reader.ts";

export type SellingEdit = Pick<Body<"editCampaign">, keyof SellingTerms>;

/** Each section adds what is typed in it. Amounts and times are read in these two. */
export interface SellingForm {
  currency: string;
  timeZone: string;
}

/** One card of a campaign's form. */
export interface SectionForm {
  /** Of a campaign, or of a new one. */
  formOf(campaign: FullCampaign | undefined): Partial<SellingForm>;
  /** `itemKeys` is given while the items are being typed too. */
  read(fields: FieldReader, form: SellingForm, itemKeys?: readonly string[]): SellingEdit;
}

export interface SectionProps {
  errors: FieldErrors;
  items: readonly { key: string; name: string }[];
}
