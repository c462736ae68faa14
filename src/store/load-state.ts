import { type CampaignState, countInto } from "../core/campaign-state.ts";
import type { Journal } from "../core/journal.ts";
import { pairKey, splitPairKey } from "../core/pair-key.ts";
import { bargainTable, findBargains, findHelps, helpTable } from "../kinds/bargain/tables.ts";
import { drawTable, grantTable } from "../kinds/draw/tables/draws.ts";
import type { Bid } from "../kinds/tasks/rules/bid.ts";
import { bidTable, findBidsOn } from "../kinds/tasks/tables/bids.ts";
import type { SeatMaps } from "../kinds/ticketing/tables/seat-maps.ts";
import { findConfirmations } from "./confirmations.ts";
import { findItems, listItems } from "./items.ts";
import { findLiveOrders, findOrders, findOrdersByRequest } from "./orders.ts";
import { findPaymentsOf } from "./payments.ts";
import { findRefundsOf } from "./refunds.ts";
import type { Requested, RequestTable } from "./request-table.ts";
import { findReservations } from "./reservations.ts";
import type { Session } from "./session.ts";
import { findStandings } from "./standings.ts";

type Table =
  | "orders"
  | "requests"
  | "itemKeys"
  | "items"
  | "holdings"
  | "confirmations"
  | "payments"
  | "refunds"
  | "reservations"
  | "seatMaps"
  | "standings"
  | "bids"
  | "bidRequests"
  | "bargains"
  | "bargainStarts"
  | "helps"
  | "helpers"
  | "draws"
  | "grants";
type Loader = (
  session: Session,
  state: CampaignState,
  keys: string[],
  kept: SeatMaps,
) => Promise<void>;

const loaders: Record<Table, Loader> = {
  async orders(session, state, numbers) {
    for (const order of await findOrders(session, numbers)) {
      // Another campaign's order is not covered by this campaign's lock.
      if (order.campaignId === state.campaign.id) state.orders.set(order.no, order);
    }
  },
  async requests(session, state, keys) {
    const requests = keys.map(splitPairKey);
    for (const order of await findOrdersByRequest(session, state.campaign.id, requests)) {
      state.requests.set(pairKey(order.key, order.userId), order.no);
      state.orders.set(order.no, order);
    }
  },
  async itemKeys(session, { campaign, items, itemKeys }) {
    const all = await listItems(session, campaign.id);
    for (const item of all) items.set(item.key, item);
    itemKeys.set(
      campaign.id,
      all.map(({ key }) => key),
    );
  },
  async items(session, state, keys) {
    for (const item of await findItems(session, state.campaign.id, keys)) {
      state.items.set(item.key, item);
    }
  },
  async holdings(session, state, userIds) {
    for (const userId of userIds) state.holdings.set(userId, new Map());
    for (const order of await findLiveOrders(session, state.campaign.id, userIds)) {
      countInto(state.holdings.get(order.userId), order, 1);
    }
  },
  async confirmations(session, state, keys) {
    const numbers = keys.map((key) => splitPairKey(key)[0]);
    for (const found of await findConfirmations(session, numbers)) {
      state.confirmations.set(pairKey(found.orderNo, found.reference), found);
    }
  },
  async payments(session, { payments }, numbers) {
    for (const payment of await findPaymentsOf(session, numbers))
      payments.load(payment.orderNo, payment);
  },
  async refunds(session, { refunds }, numbers) {
    for (const refund of await findRefundsOf(session, numbers))
      refunds.load(refund.orderNo, refund);
  },
  async reservations(session, { campaign, reservations }, names) {
    for (const found of await findReservations(session, campaign.id, names))
      reservations.set(found.name, found);
  },
  async seatMaps(session, { campaign, seatMaps }, _ids, kept) {
    seatMaps.set(campaign.id, await kept.take(session, campaign));
  },
  async standings(session, { campaign, standings }, names) {
    for (const found of await findStandings(session, campaign.id, names))
      standings.set(found.name, found);
  },
  async bids(session, { campaign, bids }, keys) {
    const byTask = new Map(keys.map((key) => [key, [] as Bid[]]));
    for (const bid of await findBidsOn(session, campaign.id, keys)) byTask.get(bid.item)?.push(bid);
    for (const [key, found] of byTask) bids.set(key, found);
  },
  bidRequests: byRequest(bidTable, (state) => state.bidRequests),
  async bargains(session, { campaign, bargains }, ids) {
    for (const bargain of await findBargains(session, ids))
      if (bargain.campaignId === campaign.id) bargains.set(bargain.id, bargain);
  },
  bargainStarts: byRequest(bargainTable, (state) => state.bargainStarts),
  helps: byRequest(helpTable, (state) => state.helps),
  async helpers(session, { helpers }, keys) {
    for (const help of await findHelps(session, keys.map(splitPairKey)))
      helpers.set(pairKey(help.bargainId, help.userId), help);
  },
  draws: byRequest(drawTable, (state) => state.draws),
  grants: byRequest(grantTable, (state) => state.grants),
};

function byRequest<Row extends Requested>(
  table: Pick<RequestTable<never, Row>, "findByRequest">,
  journalOf: (state: CampaignState) => Journal<Row>,
): Loader {
  return async (session, state, keys) => {
    for (const row of await table.findByRequest(session, state.campaign.id, keys))
      journalOf(state).load(row);
  };
}

const tables = Object.keys(loaders) as Table[];

/** Loads what has been asked for, with one query for each table. Says whether there was any. */
export async function loadWanted(
  session: Session,
  state: CampaignState,
  kept: SeatMaps,
): Promise<boolean> {
  let hasLoaded = false;
  for (const table of tables) {
    const keys = state[table].takeWanted();
    if (keys.length === 0) continue;
    await loaders[table](session, state, keys, kept);
    hasLoaded = true;
  }
  return hasLoaded;
}
