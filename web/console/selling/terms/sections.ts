import type { Component } from "vue";
import type { Feature } from "../../../../src/core/selling-terms.ts";
import { hasFeature, type KindName } from "../../campaigns/kinds.ts";
import BallotFields from "./BallotFields.vue";
import { ballot } from "./ballot.ts";
import FeeFields from "./FeeFields.vue";
import { fees } from "./fees.ts";
import PresaleFields from "./PresaleFields.vue";
import { presale } from "./presale.ts";
import RegistrationFields from "./RegistrationFields.vue";
import RoundFields from "./RoundFields.vue";
import { registration } from "./registration.ts";
import { rounds } from "./rounds.ts";
import ShippingFields from "./ShippingFields.vue";
import type { SectionForm } from "./section.ts";
import { shipping } from "./shipping.ts";
import TaxFields from "./TaxFields.vue";
import { tax } from "./tax.ts";
import WaitlistFields from "./WaitlistFields.vue";
import { waitlist } from "./waitlist.ts";

interface Section extends SectionForm {
  readonly feature: Feature;
  /** It has the `SellingForm` as its model, and `SectionProps`. */
  readonly fields: Component;
}

/** In the order of the form. */
export const sellingSections: readonly Section[] = [
  { feature: "rounds", fields: RoundFields, ...rounds },
  { feature: "lists", fields: BallotFields, ...ballot },
  { feature: "lists", fields: WaitlistFields, ...waitlist },
  { feature: "lists", fields: RegistrationFields, ...registration },
  { feature: "promoCodes", fields: PresaleFields, ...presale },
  { feature: "fees", fields: FeeFields, ...fees },
  { feature: "shipping", fields: ShippingFields, ...shipping },
  { feature: "tax", fields: TaxFields, ...tax },
];

export function sectionsOf(campaign: { readonly kind: KindName }): Section[] {
  return sellingSections.filter(({ feature }) => hasFeature(campaign, feature));
}
