import type { Campaign } from "../../../core/campaign.ts";
import { listedItems } from "../../../core/inventory.ts";
import type { Item } from "../../../core/item.ts";
import { keepingContact } from "../../../core/kept-contacts.ts";
import type { Rulebook } from "../../../core/kind.ts";
import { paymentRules } from "../../../core/payments/payment-rules.ts";
import { findChargeFaults } from "../../../core/pricing/charge-faults.ts";
import { basicRules } from "../../../core/rules/basic-rules.ts";
import { checkedSetUp } from "../../../core/rules/checked-set-up.ts";
import { withDefaultRules } from "../../../core/rules/default-rules.ts";
import { fulfilOrder, fulfilOrders } from "../../../core/rules/fulfil-orders.ts";
import { unpaidHoldDefaults } from "../../../core/unpaid-holds.ts";
import type { BargainTypes } from "../types.ts";
import { bargainGoods } from "./bargain-goods.ts";
import { buyEarly } from "./buy-early.ts";
import { faultOfCutTerms } from "./cuts.ts";
import { defaultBargainLimits } from "./defaults.ts";
import { helpBargain } from "./help-bargain.ts";
import { refusals } from "./refusals.ts";
import { retimeReservation, retimingReservations, wakeOrder } from "./reservations.ts";
import { startBargain } from "./start-bargain.ts";
import { bargainTermsOf, cutTermsOf } from "./terms.ts";

const setUpRules = checkedSetUp((offer, items, now) => [
  ...findChargeFaults(offer, items, now),
  ...items.flatMap((item) => {
    const fault = faultOfCutTerms(cutTermsOf(item, bargainTermsOf(offer)));
    return fault ? [{ ...fault, item: item.key }] : [];
  }),
]);

export const bargainCommands = {
  ...basicRules,
  ...paymentRules,
  ...setUpRules,
  editCampaign: retimingReservations(
    withDefaultRules(setUpRules.editCampaign, () => defaultBargainLimits),
    ({ closesAt }, { campaign }) => closesAt !== undefined && closesAt !== campaign.closesAt,
  ),
  setStatus: retimingReservations(basicRules.setStatus, ({ status }) => status === "closed"),
  wakeOrder,
  retimeReservation,
  startBargain: keepingContact(startBargain),
  helpBargain,
  buyEarly,
  fulfilOrder,
  fulfilOrders,
};

/** Items whose price friends cut down to a floor. */
export const bargainRulebook: Rulebook<BargainTypes> = {
  name: "bargain",
  commands: bargainCommands,
  refusals,
  features: ["shipping", "tax"],
  goods: bargainGoods,
  inventory: listedItems,
  defaults: unpaidHoldDefaults,
  isOpenToAll: (campaign: Campaign): boolean => !bargainTermsOf(campaign).reserveStock,
  pricesOf(campaign: Campaign, item: Item): number[] {
    const terms = bargainTermsOf(campaign);
    return [cutTermsOf(item, terms).floorPrice, ...(terms.buyEarly ? [item.price] : [])];
  },
};
