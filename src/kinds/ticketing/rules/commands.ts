import type { PartRequest } from "../../../core/goods.ts";
import { listedItems } from "../../../core/inventory.ts";
import type { Rulebook } from "../../../core/kind.ts";
import type { Order } from "../../../core/order.ts";
import { paymentRules } from "../../../core/payments/payment-rules.ts";
import { refuse, refuseField } from "../../../core/refusal.ts";
import type { Rule, RuleLike } from "../../../core/rule.ts";
import { basicRules } from "../../../core/rules/basic-rules.ts";
import { withEdit } from "../../../core/rules/campaign-rules.ts";
import { keepingFit } from "../../../core/rules/checked-set-up.ts";
import { fulfilOrder, fulfilOrders } from "../../../core/rules/fulfil-orders.ts";
import { features } from "../../../core/selling-terms.ts";
import { unpaidHoldDefaults } from "../../../core/unpaid-holds.ts";
import { sellingCommandsOf } from "../../../selling/rules/commands.ts";
import { sellingGoods } from "../../../selling/rules/sell.ts";
import { sellingFaultsOf } from "../../../selling/rules/set-up-faults.ts";
import type { TicketingTypes } from "../types.ts";
import { acceptTransfer } from "./accept-transfer.ts";
import { blockSeats, releaseSeats } from "./block-seats.ts";
import { boxOfficeCommands } from "./box-office/commands.ts";
import { cancelPerformance } from "./cancel-performance.ts";
import { checkIn, undoCheckIn } from "./check-in.ts";
import { reissueTicket, renameTicket, resendTickets } from "./correct-tickets.ts";
import { addSeatedItems, changeLayout } from "./layout-rules.ts";
import { notingMoves } from "./note-moves.ts";
import { offerTickets, withdrawTransfer } from "./offer-tickets.ts";
import { recordScan } from "./offline-scan.ts";
import { issueComplimentary, ticketSeller } from "./order-tickets.ts";
import { copyOfTier, isSeated, needSeatMap, type OrderTickets, seatMapOf } from "./places.ts";
import { refusals } from "./refusals.ts";
import { ticketGoods } from "./ticket-goods.ts";

const deadlines = ["shopperRefundsUntil", "transfersUntil"] as const;

/** Sales end when the performance starts, unless another time is given. That and the deadlines move with the start. */
const editCampaign: RuleLike<typeof basicRules.editCampaign, TicketingTypes> = {
  ...basicRules.editCampaign,
  decide(state, edit) {
    const { campaign } = state;
    const timeOf = (iso: unknown): number | null =>
      typeof iso === "string" ? Date.parse(iso) : null;
    const { closesAt, rules } = withEdit(campaign, edit);
    const [before, start] = [timeOf(campaign.rules.startsAt), timeOf(rules.startsAt)];
    const moveMs = before === null || start === null ? 0 : start - before;
    const follows = closesAt === null || closesAt === before;
    const moved = deadlines.flatMap((name) => {
      const until = timeOf(rules[name]);
      const moves = moveMs !== 0 && until !== null && until === timeOf(campaign.rules[name]);
      return moves ? [[name, new Date(until + moveMs).toISOString()]] : [];
    });
    return basicRules.editCampaign.decide(state, {
      ...edit,
      closesAt: follows ? start : closesAt + (closesAt === campaign.closesAt ? moveMs : 0),
      rules: { ...edit.rules, ...Object.fromEntries(moved) },
    });
  },
};

const editItem: RuleLike<typeof basicRules.editItem, TicketingTypes> = {
  ...basicRules.editItem,
  decide(state, edit) {
    const item = state.items.find(edit.key);
    return item && isSeated(item) && (edit.stock ?? item.total) !== item.total
      ? refuseField("stock", "of a seated tier is its number of seats: add, block or release those")
      : basicRules.editItem.decide(state, edit);
  },
};

const removeItem: RuleLike<typeof basicRules.removeItem, TicketingTypes> = {
  need(state, input): void {
    basicRules.removeItem.need(state, input);
    needSeatMap(state);
  },
  decide: (state, input) =>
    seatMapOf(state).layout.seats.some(({ item }) => item === input.key) ||
    state.stored.details.layoutId !== state.campaign.details.layoutId
      ? refuse("stock_in_use", "The tier has seats. Remove their sections first.")
      : basicRules.removeItem.decide(state, input),
};

/** A refund may name tickets, which are the pieces of an order. */
function namingTickets<Input extends PartRequest>(
  rule: Rule<Input, Order>,
): Rule<Input & { readonly tickets?: readonly string[] }, Order> {
  return {
    need: rule.need,
    decide: (state, input) => rule.decide(state, { ...input, pieceNames: input.tickets }),
  };
}

export const ticketingCommands = {
  ...basicRules,
  ...paymentRules,
  refundOrder: namingTickets(paymentRules.refundOrder),
  refundOwnOrder: namingTickets(paymentRules.refundOwnOrder),
  cancelCampaign: cancelPerformance,
  ...sellingCommandsOf<OrderTickets, TicketingTypes>(ticketSeller, {
    ...basicRules,
    editCampaign: notingMoves(editCampaign),
    editItem,
    removeItem,
  }),
  issueComplimentary,
  ...boxOfficeCommands,
  fulfilOrder,
  fulfilOrders,
  addSeatedItems: keepingFit(addSeatedItems, sellingFaultsOf(ticketSeller)),
  changeLayout,
  blockSeats,
  releaseSeats,
  checkIn,
  undoCheckIn,
  recordScan,
  offerTickets,
  withdrawTransfer,
  acceptTransfer,
  resendTickets,
  reissueTicket,
  renameTicket,
};

/** One performance: standing and seated tiers, tickets, and the door. */
export const ticketingRulebook: Rulebook<TicketingTypes> = {
  name: "ticketing",
  commands: ticketingCommands,
  refusals,
  features,
  goods: sellingGoods(ticketGoods),
  inventory: listedItems,
  defaults: unpaidHoldDefaults,
  copyItems: (items) => items.map(copyOfTier),
};
