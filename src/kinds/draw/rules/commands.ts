import { listedItems } from "../../../core/inventory.ts";
import { keepingContact } from "../../../core/kept-contacts.ts";
import type { Rulebook } from "../../../core/kind.ts";
import { basicRules } from "../../../core/rules/basic-rules.ts";
import { withDefaultRules } from "../../../core/rules/default-rules.ts";
import { fulfilOrder, fulfilOrders } from "../../../core/rules/fulfil-orders.ts";
import type { DrawTypes } from "../types.ts";
import { grantChances } from "./grant-chances.ts";
import { makeDraw } from "./make-draw.ts";
import { copyOfPrize } from "./prize.ts";
import { prizeGoods } from "./prize-goods.ts";
import { claimPrize, givePrize, refundOrder } from "./prize-orders.ts";
import { addCodes, addItems, editItem, setUpRules } from "./prize-rules.ts";
import { editCampaign, setStatus, wakeItem } from "./publishing.ts";
import { refusals } from "./refusals.ts";
import { releaseCodes } from "./release-codes.ts";
import { defaultChances } from "./terms.ts";

export const drawCommands = {
  ...basicRules,
  ...setUpRules,
  setStatus,
  editCampaign: withDefaultRules(editCampaign, defaultChances),
  addItems,
  editItem,
  wakeItem,
  addCodes,
  releaseCodes,
  makeDraw: keepingContact(makeDraw),
  grantChances,
  claimPrize,
  givePrize,
  refundOrder,
  fulfilOrder,
  fulfilOrders,
};

/** Items are prizes, and an order is one that someone has won. */
export const drawRulebook: Rulebook<DrawTypes> = {
  name: "draw",
  commands: drawCommands,
  refusals,
  goods: prizeGoods,
  inventory: listedItems,
  // The hold is a winner's time to give an address.
  defaults: { holdSeconds: 7 * 86_400, perUserLimit: null },
  isOpenToAll: (): boolean => true,
  hasPrivatePrices: true,
  copyItems: (items) => items.map(copyOfPrize),
};
