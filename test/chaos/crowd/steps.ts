import { setTimeout as sleep } from "node:timers/promises";
import { poll } from "../waiting.ts";

/** The things that people do. Each gives its answer, or nothing if it was refused. */
export function createSteps(journal) {
  /** For each keyed call that succeeded, a function that sends it again under its key. */
  const repeats = [];
  const takenUp = new Set();

  async function keyed(intent, call) {
    const { answer, keys } = await journal.record(intent, call);
    const again = (client) => call(client, { key: keys.at(-1) });
    if (answer) repeats.push(() => journal.record({ ...intent, isRepeat: true }, again));
    return answer;
  }

  async function onOrder(action, { no, campaignId }, userId, call, more) {
    const intent = { action, campaignId, userId, no, ...more };
    return (await journal.record(intent, (client) => call(client, { no }))).answer;
  }

  const move = (order, verb, body) =>
    onOrder("move", order, order.userId, (client, path) =>
      client.post(`/v1/orders/{no}/${verb}`, { path, body }),
    );

  return {
    repeats,
    move,
    order: ({ id }, userId, body, node) =>
      keyed({ action: "order", campaignId: id, userId, node }, (client, options) =>
        client.placeOrder(id, body, options),
      ),
    /** For a line of stock that never comes back once it is taken. */
    orderReserve: ({ id }, userId, line) =>
      keyed({ action: "order", campaignId: id, userId, reserve: line }, (client, options) =>
        client.placeOrder(id, { lines: [line] }, options),
      ),
    grab: ({ id }, userId, task) =>
      keyed({ action: "order", campaignId: id, userId }, (client, options) =>
        client.grabTask(id, task, options),
      ),
    start: ({ id, items }, userId) =>
      keyed({ action: "start", campaignId: id, userId }, (client, options) =>
        client.startBargain(id, { item: items[0].key }, options),
      ),
    help: ({ id, campaignId }, userId) =>
      keyed({ action: "help", campaignId, userId, bargainId: id }, (client, options) =>
        client.helpBargain(id, options),
      ),
    draw: ({ id }, userId) =>
      keyed({ action: "draw", campaignId: id, userId }, (client, options) =>
        client.draw(id, options),
      ),

    enter: ({ id }, userId, body) =>
      keyed({ action: "enter", campaignId: id, userId }, (client, options) =>
        client.enter(id, body, options),
      ),
    async withdraw(entry) {
      const { id: entryId, campaignId, userId } = entry;
      const intent = { action: "withdraw", campaignId, userId, entryId };
      return (await journal.record(intent, (client) => client.withdrawEntry(entry))).answer;
    },

    /** An offer that nobody has taken up yet. The operator's list stands in for its notice. */
    async nextOffer({ id }) {
      const call = (client) => client.get("/v1/admin/campaigns/{id}/entries", { path: { id } });
      const { answer } = await journal.record({ action: "read" }, call);
      const entry = answer?.data.find(
        (each) => each.status === "offered" && !takenUp.has(each.orderNo),
      );
      if (entry) takenUp.add(entry.orderNo);
      return entry;
    },

    async readBargain({ id, campaignId }, userId) {
      const call = (client) => client.get("/v1/bargains/{id}", { path: { id } });
      return (await journal.record({ action: "read", campaignId, userId, bargainId: id }, call))
        .answer;
    },
    readCode: (order) =>
      onOrder("code", order, order.userId, (client, path) =>
        client.get("/v1/orders/{no}/code", { path }),
      ),
    dispatch: (order, verb) =>
      onOrder("move", order, undefined, (client, path) =>
        client.post(`/v1/admin/orders/{no}/${verb}`, { path }),
      ),

    /** The reference makes it safe to repeat. With no `lines`, it refunds the whole order. */
    refund(order, { byOperator, lines }) {
      const [scope, userId] = byOperator ? ["/admin", undefined] : ["", order.userId];
      const body = { reference: `refund-${order.no}`, lines };
      const call = (client, path) => client.post(`/v1${scope}/orders/{no}/refund`, { path, body });
      return onOrder("refund", order, userId, call, { reference: body.reference });
    },

    startPayment: (order, provider) =>
      onOrder("payment", order, order.userId, (client, path) =>
        client.post("/v1/orders/{no}/payments", { path, body: { provider } }),
      ),

    /** Says whether the provider took the money. It notifies until it is acknowledged, or never. */
    async pay(payment, { isNotified, afterMs = 0 }) {
      const mockServer = journal.stack.providers[payment.provider];
      await mockServer.open(payment);
      await sleep(afterMs);
      if (!(await mockServer.pay(payment))) return false;
      const notify = async () => {
        const { headers, body } = mockServer.notification(payment);
        const url = `${journal.nextOrigin()}/v1/hooks/${mockServer.name}`;
        const reply = await mockServer.deliver({ url, headers, body }).catch(() => undefined);
        return reply?.status < 300 || journal.isClosed;
      };
      if (isNotified) await poll(notify, { everyMs: 300 });
      return true;
    },
  };
}
