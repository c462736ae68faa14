// What every provider's mock server can do. A `payment` is the API's `{id, nextStep}`, a `refund` is
// `{number}`, and amounts are in ISO 4217 minor units. An `operation` is start, query, close,
// refund, queryRefund, checkKeys (Alipay's is a query), or all.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Agent, request as sendRequest } from "undici";
import { Books, digits } from "./books.ts";

export const payPage = (paymentId) => ({
  status: 200,
  headers: { "content-type": "text/html; charset=utf-8" },
  body: `<!doctype html><html lang="en"><title>Mock provider</title>
    <form method="post" action="/pay/${paymentId}"><button>Pay</button></form></html>`,
});

/**
 * `speak({books, url, …})` gives the provider's own part: `settings`, `paymentNotification`,
 * `refundNotification`, `rateLimited`, `isTooFast(call, route)`, and `route(request)`, which gives
 * `{operation, paymentId, work, seal}`. The account may make `callsPerSecond` to each endpoint, and
 * its settings say so. Given null, it has the provider's standard limits, and they say nothing.
 */
export async function startMockServer(name, speak, { notifyUrl, callsPerSecond = 2000 } = {}) {
  const books = new Books();
  // With fetch, the benchmark would spend more on notifying than a node does on being notified.
  const dispatcher = new Agent();
  const rules = { fault: new Map(), before: new Map(), after: new Map() };
  const server = createServer((request, response) =>
    serve(request, response).catch((error) => {
      response.destroy();
      // A caller that is killed in mid-request is not an error of the mock server.
      if (error.code !== "ECONNRESET") throw error;
    }),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");

  const mockServer = {
    name,
    url: `http://127.0.0.1:${server.address().port}`,
    /** Text settings for a node, all but `publicUrl`. */
    settings: {},
    /** Where notifications go. If unset, where the payment asked, which Stripe's cannot. */
    notifyUrl,
    /** Every `{operation, paymentId}` that arrived, oldest first. */
    calls: [],
    /** The calls among them that were refused for coming too fast. */
    limited: [],
    /**
     * What becomes of a new refund: succeeded, pending (until `settleRefund`), failed, or refused
     * (for want of funds, leaving no record). Or a function of `{number, paymentId, amount}`.
     */
    refundOutcome: "succeeded",

    /** Does what a browser does with the next step. Only now does Alipay know of the trade. */
    async open({ id, nextStep }) {
      if (nextStep?.type === "redirect") await (await fetch(nextStep.url)).text();
      return books.trades.has(id);
    },

    /** Takes the money, tells nobody, and says whether it was taken. */
    async pay(payment, { amount, evenIfClosed = false } = {}) {
      const trade = await tradeOf(payment, evenIfClosed);
      if (!trade || trade.status === "paid") return false;
      if (!evenIfClosed && (trade.isSpoiled || !books.isPayable(trade))) return false;
      Object.assign(trade, { status: "paid", amount: amount ?? trade.amount });
      return true;
    },

    /** Ends the payment unpaid, and tells nobody. */
    async decline(payment) {
      const trade = await tradeOf(payment);
      if (trade && books.isPayable(trade)) trade.status = "declined";
    },

    /**
     * `{url, headers, body}` for the present state, to be held, repeated or reordered. Changes:
     * `forged` (signed with another key), `merchant` (another's id), `amount`, `currency` (not
     * Alipay), `ageSeconds` (of the signature; not Alipay), and the provider's own.
     */
    notification({ id }, changes = {}) {
      const trade = books.trades.get(id);
      if (!trade) throw new Error(`${name} does not know ${id}. Open or pay it first.`);
      const { amount = trade.amount, currency = trade.currency } = changes;
      const message = dialect.paymentNotification({ ...trade, amount, currency }, changes);
      return { url: trade.notifyUrl, ...message };
    },

    /** `{headers, rawBody}` that tell of money for a payment that no shop has started. */
    unknownPayment() {
      const id = digits(31);
      const paid = { id, status: "paid", amount: 100, currency: "CNY", description: "Lost" };
      const metadata = { rushgate_payment: id };
      const { headers, body } = mockServer.notification(books.addTrade({ ...paid, metadata }));
      return { headers, rawBody: body };
    },

    refundNotification({ number }, changes = {}) {
      const refund = refundOf(number);
      const trade = books.trades.get(refund.paymentId);
      return { url: trade.notifyUrl, ...dialect.refundNotification(refund, trade, changes) };
    },

    /** Gives the reply's `{status, body}`. */
    async deliver({ url, headers, body }) {
      const response = await sendRequest(mockServer.notifyUrl ?? url, {
        method: "POST",
        headers,
        body,
        dispatcher,
      });
      return { status: response.statusCode, body: await response.body.text() };
    },

    notify: (payment, changes) => mockServer.deliver(mockServer.notification(payment, changes)),
    notifyRefund: (refund, changes) =>
      mockServer.deliver(mockServer.refundNotification(refund, changes)),

    /** Makes a refund succeeded or failed, and tells nobody. */
    settleRefund({ number }, status = "succeeded") {
      refundOf(number).status = status;
    },

    /**
     * The next `times` calls meet a fault: down (503, no work), hang (no work, no reply), drop (the
     * work, then a cut connection), stall (the work, no reply), limit (429, no work; not Alipay) or
     * forge (a bad signature; not Stripe). Or a function of the call that gives one or none. At
     * Stripe, each refund begins with a `queryRefund`.
     */
    fail: (operation, fault, times) => addRule("fault", operation, fault, times),
    /** Awaits `hook(call)` before the work, as to pay in the instant before a close. */
    before: (operation, hook, times) => addRule("before", operation, hook, times),
    /** Awaits `hook(call)` between the work and the reply, as to kill the caller there. */
    after: (operation, hook, times) => addRule("after", operation, hook, times),
    /** Removes every fault and hook. */
    recover() {
      for (const byOperation of Object.values(rules)) byOperation.clear();
      mockServer.limited.length = 0;
      mockServer.refundOutcome = "succeeded";
    },

    /** Moves the clock by which payments and idempotency keys expire. Signatures keep real time. */
    advance({ seconds }) {
      books.aheadMs += seconds * 1000;
    },
    aheadSeconds: () => books.aheadMs / 1000,

    /** Each of these is for one payment, or for all if given none. */
    captured: (payment) => books.captured(payment?.id),
    refunded: (payment) => books.refunded(payment?.id),
    /** `{number, paymentId, amount, status}`, oldest first. */
    refunds: (payment) => books.refundsOf(payment?.id),
    /** `{status, amount, currency, description, expiresAt, returnUrl, …}`, if it is known. */
    trade: (payment) => books.trades.get(payment.id),

    stop: () => server.close().closeAllConnections(),
  };

  /** Gives the new refund, or undefined if it is refused. */
  function acceptRefund(trade, fields) {
    const status = resolve(mockServer.refundOutcome, { ...fields, paymentId: trade.id });
    return status === "refused" ? undefined : books.addRefund(trade, { ...fields, status });
  }

  const dialect = speak({ books, url: mockServer.url, acceptRefund, callsPerSecond });

  async function tradeOf(payment, evenIfClosed) {
    if (!books.trades.has(payment.id)) await mockServer.open(payment);
    return books.trades.get(payment.id) ?? (evenIfClosed && dialect.openLate?.(payment));
  }

  function refundOf(number) {
    const refund = books.refunds.findLast((other) => other.number === number);
    if (!refund) throw new Error(`${name} has no refund ${number}`);
    return refund;
  }

  function addRule(kind, operation, action, times = Number.POSITIVE_INFINITY) {
    rules[kind].set(operation, { action, times });
  }

  function applyRule(kind, call) {
    const rule = [call.operation, "all"]
      .map((operation) => rules[kind].get(operation))
      .find((candidate) => candidate?.times > 0);
    if (!rule) return undefined;
    rule.times -= 1;
    return resolve(rule.action, call);
  }

  async function servePayPage(method, url, trade) {
    if (method === "GET") {
      trade.returnUrl = url.searchParams.get("redirect_url") ?? trade.returnUrl;
      return payPage(trade.id);
    }
    if (await mockServer.pay(trade)) await mockServer.notify(trade);
    return { status: 303, headers: { location: trade.returnUrl } };
  }

  async function serve(incoming, response) {
    const send = ({ status, headers, body }) => response.writeHead(status, headers).end(body);
    const { method, headers } = incoming;
    const [url, body] = [new URL(incoming.url, mockServer.url), await text(incoming)];
    const shown = books.trades.get(/^\/pay\/(\w+)$/.exec(url.pathname)?.[1]);
    if (shown) return send(await servePayPage(method, url, shown));

    const route = dialect.route({ method, url, headers, body });
    if (!route) return send({ status: 404 });
    // A shopper's browser meets none of the faults of the API.
    if (!route.operation) return send(route.work());

    const call = { operation: route.operation, paymentId: route.paymentId };
    mockServer.calls.push(call);
    const isTooFast = dialect.isTooFast?.(call, route);
    if (isTooFast) mockServer.limited.push(call);
    const fault = isTooFast ? "limit" : applyRule("fault", call);
    if (fault === "down") return send({ status: 503, body: "Service Unavailable" });
    if (fault === "limit") return send(route.seal(dialect.rateLimited, {}));
    if (fault === "hang") return;
    await applyRule("before", call);
    const reply = route.seal(route.work(), { forged: fault === "forge" });
    await applyRule("after", call);
    if (fault === "drop") return response.destroy();
    if (fault !== "stall") send(reply);
  }

  return Object.assign(mockServer, { settings: dialect.settings }, dialect.extras);
}

function resolve(valueOrFunction, argument) {
  return typeof valueOrFunction === "function" ? valueOrFunction(argument) : valueOrFunction;
}
