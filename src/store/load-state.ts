import { type CampaignState, countInto } from "../core/campaign-state.ts";
import type { Order } from "../core/order.ts";
import { pairKey, splitPairKey } from "../core/pair-key.ts";
import { findConfirmations } from "./confirmations.ts";
import { findCounters } from "./counters.ts";
import { findItems, listItems } from "./items.ts";
import { type KindStorage, tablesOf } from "./kind-table.ts";
import { findLiveOrders, findOrders, findOrdersByRequest } from "./orders.ts";
import { findPaymentsOf } from "./payments.ts";
import { findRefundsOf } from "./refunds.ts";
import { findReservations } from "./reservations.ts";
import type { Session } from "./session.ts";

type Table =
  | "orders"
  | "itemKeys"
  | "items"
  | "confirmations"
  | "payments"
  | "refunds"
  | "reservations"
  | "counters";
type Loader = (session: Session, state: CampaignState, keys: string[]) => Promise<void>;

const loaders: Record<Table, Loader> = {
  async orders(session, state, numbers) {
    for (const order of await findOrders(session, numbers)) {
      // Another campaign's order is not covered by this campaign's lock.
      if (order.campaignId === state.campaign.id) state.orders.set(order.no, order);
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
  async counters(session, { campaign, counters }, names) {
    for (const found of await findCounters(session, campaign.id, names))
      counters.set(found.name, found);
  },
};

/** One index has both a person's requests and their holdings, so where both are wanted one query does. */
function personalLoads(session: Session, state: CampaignState): (() => Promise<boolean>)[] {
  const { campaign, holdings, requests, orders } = state;
  const userIds = holdings.takeWanted();
  for (const userId of userIds) holdings.set(userId, new Map());
  const wanted = requests.takeWanted();
  const [keys, apart]: [string[], [string, string][]] = [[], []];
  const isRead = new Set(userIds);
  for (const request of wanted.map(splitPairKey))
    if (isRead.has(request[1])) keys.push(request[0]);
    else apart.push(request);

  function keepRequested(found: readonly Order[]): true {
    const asked = new Set(found.length > 0 ? wanted : []);
    for (const order of found) {
      const request = pairKey(order.key, order.userId);
      if (!asked.has(request)) continue;
      requests.set(request, order.no);
      orders.set(order.no, order);
    }
    return true;
  }
  async function loadTogether(): Promise<boolean> {
    const found = await findLiveOrders(session, campaign.id, userIds, keys);
    for (const order of found) countInto(holdings.get(order.userId), order, 1);
    return keepRequested(found);
  }
  const loadApart = async (): Promise<boolean> =>
    keepRequested(await findOrdersByRequest(session, campaign.id, apart));
  return [...(userIds.length > 0 ? [loadTogether] : []), ...(apart.length > 0 ? [loadApart] : [])];
}

const tables = Object.keys(loaders) as Table[];

/** Loads what has been asked for, with one query for each table. Says whether there was any. */
export async function loadWanted(
  session: Session,
  kind: KindStorage,
  state: CampaignState,
): Promise<boolean> {
  const shared = tables.flatMap((table) => {
    const keys = state[table].takeWanted();
    return keys.length === 0 ? [] : [() => loaders[table](session, state, keys).then(() => true)];
  });
  const own = tablesOf(kind, state).map(
    ([table, rows]) =>
      async () =>
        table.load?.(session, rows, state.campaign),
  );
  return (await session.together(...shared, ...personalLoads(session, state), ...own)).includes(
    true,
  );
}
