import {
  ask,
  createKey,
  forwardedFor,
  gap,
  get,
  keyedPost,
  manage,
  order,
  post,
  withHeaders,
} from "../calls.ts";
import { type Load, warmAndMeasure } from "../measure.ts";
import { countOrders, plenty } from "../sale.ts";
import { shuffled } from "../shuffled.ts";
import type { Scenario, Turn } from "../turn.ts";

export function newOrders({ store }: Turn, saleId: string, status = 201): Load {
  const countRows = (): Promise<number> => countOrders(store, [saleId]);
  return { calls: [order(saleId)], statuses: [status], countRows };
}

/** Orders stored, each of which is answered with that status. */
export function storeOrders(status = 201): Scenario {
  return (turn) => warmAndMeasure(turn, newOrders(turn, turn.saleId, status));
}

/** The plain sale, but each order has a fee, added tax, shipping by region, and a use of one shared code. */
export const pricedOrders: Scenario = async (turn) => {
  const { saleId, adminKey } = turn;
  const terms = {
    rules: { requiresAddress: true },
    fees: [{ key: "service", name: "Service fee", perOrder: 200, ratePpm: 15_000 }],
    shipping: { price: 1200, regions: [{ names: ["新疆", "西藏"], price: 2500 }] },
    tax: { name: "VAT", ratePpm: 130_000, included: false },
  };
  await ask(turn, { ...post(`/v1/admin/campaigns/${saleId}`, adminKey, terms), method: "PATCH" });
  const codes = [{ code: "SPRING", amountOff: 2000, maxUses: plenty.stock }];
  await manage(turn, `/campaigns/${saleId}/promo-codes`, { codes });
  const call = keyedPost(`/v1/campaigns/${saleId}/orders`, {
    lines: [{ item: "hot", quantity: 1 }],
    address: { recipient: "李明", phone: "13800138000", region: "浙江省", street: "文一西路 1 号" },
    promoCode: "spring",
    // An order that lacked any of its charges would be refused.
    expectedAmount: 457_954,
  });
  return warmAndMeasure(turn, { ...newOrders(turn, saleId), calls: [call] });
};

/** Answers to orders that store nothing. */
export function answerOrders(status: number): Scenario {
  return (turn) => warmAndMeasure(turn, { calls: [order(turn.saleId)], statuses: [status] });
}

/** Goes on until the server has refused that many shoppers, to see how much memory that takes. */
export function refuseUntil(shoppers: number): Scenario {
  return async ({ crowd, url, saleId }) => {
    let [answers, seconds] = [0, 0];
    do {
      const burst = await crowd.send(url, { calls: [order(saleId)], statuses: [410] }, 3);
      [answers, seconds] = [answers + burst.successes, seconds + burst.seconds];
    } while (answers < shoppers);
    return { perSecond: answers / seconds };
  };
}

/** A shopper orders. The shop's own backend then reads the order, and confirms it. */
export const purchase: Scenario = async (turn) => {
  const key = await createKey(turn, "orders:read", "orders:write");
  const payment = { reference: "payment-1", amount: plenty.price };
  return warmAndMeasure(turn, {
    script: ["purchases.lua"],
    calls: [
      order(turn.saleId),
      get(`/v1/admin/orders/${gap}`, key),
      post(`/v1/admin/orders/${gap}/confirm`, key, payment),
    ],
    statuses: [200],
    countRows: () => countOrders(turn.store, [turn.saleId], "confirmed"),
  });
};

/** The sale's shoppers each read their own order, in random order. Those of the warm-up are others. */
export const readOrders: Scenario = async (turn) => {
  const orders = await turn.store.read(({ db }) =>
    db.selectFrom("orders").select(["no", "user_id"]).execute(),
  );
  const calls = shuffled(orders).map(({ no, user_id }, index) =>
    withHeaders(get(`/v1/orders/${no}`, turn.crowd.tokenOf(user_id)), forwardedFor(index)),
  );
  const rehearsal = calls.splice(0, calls.length / 5);
  return warmAndMeasure(turn, { calls, statuses: [200] }, { calls: rehearsal, statuses: [200] });
};
