import { expect } from "vitest";
import { startStackWithMovableTime } from "./movable-time.ts";
import { mockServers } from "./providers/index.ts";

export const providerNames = Object.keys(mockServers);
export const holdSeconds = 300;

/** Every provider's mock server, and the settings that switch them all on. */
export async function startProviders() {
  const all = await Promise.all(Object.values(mockServers).map((start) => start()));
  return {
    providers: Object.fromEntries(all.map((mockServer) => [mockServer.name, mockServer])),
    settings: Object.assign(
      { publicUrl: "https://shop.example" },
      ...all.map(({ settings }) => settings),
    ),
    notifyAt(url) {
      for (const mockServer of all) mockServer.notifyUrl = `${url}/v1/hooks/${mockServer.name}`;
    },
    recover: () => all.map((mockServer) => mockServer.recover()),
    stopProviders: () => all.map((mockServer) => mockServer.stop()),
  };
}

/** The steps of paying, and what a shopper and an operator see of them. */
export function payingSteps(api, providers) {
  const own = (order, method, path = "", body = undefined) =>
    api.shopper(order.userId, method, `/v1/orders/${order.no}${path}`, body);
  const read = async (order) => (await own(order, "GET")).body;
  const moneyOf = async (order) => (await own(order, "GET", "/payments")).body;
  const statusOf = async (order) => (await read(order)).status;
  const refundsOf = async (order) =>
    (await api.admin("GET", `/refunds?orderNo=${order.no}`)).body.data.reverse();

  async function hold(id, userId = "ann", options = undefined) {
    const { status, body } = await api.order(id, userId, options);
    expect(status, JSON.stringify(body)).toBe(201);
    return { ...body, userId };
  }

  /** Starts a payment, and opens its page as a browser would. */
  async function begin(order, provider, fields = {}) {
    const { status, body } = await own(order, "POST", "/payments", { provider, ...fields });
    expect(status, JSON.stringify(body)).toBe(201);
    await providers[provider].open(body);
    return body;
  }

  async function pay(payment, options = undefined) {
    const mockServer = providers[payment.provider];
    expect(await mockServer.pay(payment, options)).toBe(true);
    expect(await mockServer.notify(payment)).toMatchObject({ status: 200 });
  }

  /** A held order with an open payment, in a sale of its own. */
  async function checkout(provider, terms = {}, options = undefined) {
    const id = await api.sale({ holdSeconds, perUserLimit: null, ...terms });
    const order = await hold(id, "ann", options);
    return { id, order, payment: await begin(order, provider) };
  }

  return {
    own,
    read,
    moneyOf,
    statusOf,
    refundsOf,
    hold,
    begin,
    pay,
    checkout,
    async purchase(provider, terms = {}, options = undefined) {
      const started = await checkout(provider, terms, options);
      await pay(started.payment);
      return started;
    },
    refund: (order, body) => api.refund(order, body),
    untilStatus: (order, status) => expect.poll(() => statusOf(order)).toBe(status),
    untilPayments: (order, ...statuses) =>
      expect
        .poll(async () => (await moneyOf(order)).payments.map(({ status }) => status))
        .toEqual(statuses),
    async untilRefunds(order, ...refunds) {
      await expect.poll(() => refundsOf(order)).toMatchObject(refunds);
      return refundsOf(order);
    },
  };
}

/** Moving its time leaves the providers' behind, so a payment stays payable until it is closed. */
export async function startPayingShop(settings = {}) {
  const outside = await startProviders();
  const stack = await startStackWithMovableTime({ ...outside.settings, ...settings });
  outside.notifyAt(stack.nodes[0].url);
  return {
    ...stack,
    ...outside,
    ...payingSteps(stack.api, outside.providers),
    endHolds: () => stack.advance({ seconds: holdSeconds + 1 }),
    async stop() {
      await stack.stop();
      outside.stopProviders();
    },
  };
}

/** Starts a node whose database clock is ahead, so that a dead worker's leases are over. */
export function restartLater(site, settings, seconds) {
  return site.startNode(settings, (dialect) => ({
    ...dialect,
    now: async (connection) => (await dialect.now(connection)) + seconds * 1000,
  }));
}
