import { createHmac, randomBytes } from "node:crypto";
import { digits, LastSecond } from "./books.ts";
import { startMockServer } from "./mock-server.ts";

const secretKey = `sk_test_${randomBytes(24).toString("hex")}`;
const liveKey = `sk_live_${randomBytes(24).toString("hex")}`;
const barredKey = `rk_live_${randomBytes(24).toString("hex")}`;
const webhookSecret = `whsec_${randomBytes(24).toString("hex")}`;
const dayMs = 86_400_000;

// Stripe's units for each of ISO 4217's, where they differ.
const scaleOf = (currency) => ({ ISK: 100, UGX: 100, MGA: 0.01 })[currency] ?? 1;
const stepOf = (currency) =>
  ({ ISK: 100, UGX: 100, BHD: 10, JOD: 10, KWD: 10, OMR: 10, TND: 10 })[currency] ?? 1;
// The account settles in dollars, so TWD has the equivalent of their minimum. CNY is spared it.
const minimumOf = (currency) => ({ USD: 50, EUR: 50, GBP: 30, JPY: 50, TWD: 1600 })[currency] ?? 1;
const toWire = (amount, currency) => Math.round(amount * scaleOf(currency));
const fromWire = (amount, currency) => Math.round(amount / scaleOf(currency));

const sessionParameters =
  /^(mode|success_url|cancel_url|client_reference_id|expires_at|(adaptive_pricing|managed_payments)\[enabled]|metadata\[\w+]|payment_intent_data\[(description|metadata]\[\w+)]|line_items\[0]\[(quantity|price_data]\[(currency|unit_amount|product_data]\[name))])$/;

const refusal = (status, code, more) => [
  status,
  { error: { type: "invalid_request_error", code, message: code, ...more } },
];
const invalid = (param) => refusal(400, undefined, { param, message: `Invalid ${param}` });

const metadataIn = (form) =>
  Object.fromEntries(
    Object.entries(form)
      .filter(([key]) => key.startsWith("metadata["))
      .map(([key, value]) => [key.slice(9, -1), value]),
  );

/**
 * Its own changes to a notification: `foreign` (another application's object) and `livemode`.
 * `decline` is a delayed method that fails, since a declined card leaves the session open.
 */
export const startStripe = (options) => startMockServer("stripe", speakStripe, options);

function speakStripe({ books, url, acceptRefund, callsPerSecond }) {
  const recent = new LastSecond(books);
  const bySession = new Map();
  const byIntent = new Map();
  const replies = new Map();
  let nextRefundError = null;

  function sessionOf(trade, { expand = false } = {}) {
    const isLapsed = trade.status === "open" && !books.isPayable(trade);
    const state = isLapsed ? "closed" : trade.status;
    const status = { open: "open", closed: "expired" }[state] ?? "complete";
    const id = `pi_${trade.transactionId}`;
    const intentStatus = { paid: "succeeded", declined: "requires_payment_method" }[state] ?? state;
    const intent = expand ? { id, object: "payment_intent", status: intentStatus } : id;
    return {
      id: trade.sessionId,
      object: "checkout.session",
      mode: "payment",
      status,
      payment_status: state === "paid" ? "paid" : "unpaid",
      payment_intent: status === "complete" ? intent : null,
      amount_total: toWire(trade.amount, trade.currency),
      currency: trade.currency.toLowerCase(),
      client_reference_id: trade.id,
      metadata: trade.metadata,
      url: status === "open" ? `${url}/pay/${trade.id}` : null,
    };
  }

  function refundObjectOf(refund) {
    const { currency, transactionId } = books.trades.get(refund.paymentId);
    return {
      id: `re_${refund.id}`,
      object: "refund",
      amount: toWire(refund.amount, currency),
      currency: currency.toLowerCase(),
      payment_intent: `pi_${transactionId}`,
      metadata: refund.metadata,
      status: refund.status,
      failure_reason: refund.status === "failed" ? "expired_or_canceled_card" : undefined,
    };
  }

  function createSession(form) {
    const unknown = Object.keys(form).find((key) => !sessionParameters.test(key));
    if (unknown) return refusal(400, "parameter_unknown", { param: unknown });
    const price = (key) => form[`line_items[0][price_data]${key}`] ?? "";
    const currency = price("[currency]").toUpperCase();
    const amount = price("[unit_amount]") * form["line_items[0][quantity]"];
    const [expiresAt, description] = [form.expires_at * 1000, price("[product_data][name]")];
    // The account has Managed Payments on by default, as new ones can.
    if (form["managed_payments[enabled]"] !== "false") return invalid("tax_code");
    if (form.mode !== "payment") return invalid("mode");
    if (!URL.canParse(form.success_url)) return invalid("success_url");
    if (!/^(?!kpw)[a-z]{3}$/.test(price("[currency]")))
      return invalid("line_items[0][price_data][currency]");
    if (!description || description.length > 250) return invalid("name");
    if (amount % stepOf(currency) !== 0) return invalid("unit_amount");
    if (amount < minimumOf(currency)) return refusal(400, "amount_too_small");
    if (!(expiresAt >= Date.now() + 1_800_000 && expiresAt <= books.now() + dayMs)) {
      return invalid("expires_at");
    }
    const trade = books.addTrade({
      id: form.client_reference_id,
      sessionId: `cs_test_${digits(24)}`,
      amount: fromWire(amount, currency),
      currency,
      description,
      expiresAt,
      returnUrl: form.success_url,
      metadata: metadataIn(form),
      isPriceAdaptive: form["adaptive_pricing[enabled]"] !== "false",
    });
    bySession.set(trade.sessionId, trade);
    byIntent.set(`pi_${trade.transactionId}`, trade);
    return [200, sessionOf(trade)];
  }

  function expireSession(trade) {
    if (sessionOf(trade).status !== "open") return refusal(400, undefined, { message: "Not open" });
    trade.status = "closed";
    return [200, sessionOf(trade)];
  }

  /** Stripe knows nothing of refund numbers, and refunds as often as it is asked. */
  function createRefund(trade, form) {
    if (trade.status !== "paid") return invalid("payment_intent");
    if (!(form.amount > 0) || form.amount % stepOf(trade.currency) !== 0) return invalid("amount");
    const amount = fromWire(form.amount, trade.currency);
    if (books.refundable(trade) === 0) return refusal(400, "charge_already_refunded");
    if (amount > books.refundable(trade)) return refusal(400, "amount_too_large");
    const metadata = metadataIn(form);
    const accept = () =>
      acceptRefund(trade, { number: Object.values(metadata)[0], amount, metadata });
    if (nextRefundError) {
      if (nextRefundError.afterWork) accept();
      nextRefundError = null;
      return refusal(500, undefined, { type: "api_error", message: "Something went wrong" });
    }
    const refund = accept();
    return refund ? [200, refundObjectOf(refund)] : refusal(400, "balance_insufficient");
  }

  function listSessions({ limit = 10 }) {
    const all = [...bySession.values()].reverse();
    const data = all.slice(0, limit).map((trade) => sessionOf(trade));
    return [
      200,
      { object: "list", url: "/v1/checkout/sessions", data, has_more: all.length > limit },
    ];
  }

  function listRefunds(trade, { limit = 10, starting_after }) {
    const all = books.refundsOf(trade.id).map(refundObjectOf).reverse();
    const rest = all.slice(all.findIndex(({ id }) => id === starting_after) + 1);
    const page = { data: rest.slice(0, limit), has_more: rest.length > limit };
    return [200, { object: "list", url: "/v1/refunds", ...page }];
  }

  /** The first answer under a key is repeated for a day, even if it was an error. */
  function onceFor(key, body, work) {
    const kept = replies.get(key);
    if (kept && books.now() < kept.until) {
      return kept.body === body
        ? kept.reply
        : refusal(400, undefined, { type: "idempotency_error" });
    }
    const reply = work();
    if (key) replies.set(key, { body, reply, until: books.now() + dayMs });
    return reply;
  }

  function route({ method, url: { pathname, searchParams }, headers, body }) {
    const form = Object.fromEntries(method === "GET" ? searchParams : new URLSearchParams(body));
    const sessionId = /cs_\w+/.exec(pathname)?.[0];
    const trade = bySession.get(sessionId) ?? byIntent.get(form.payment_intent);
    const expand = form["expand[0]"] === "payment_intent";
    const [operation, act] =
      {
        "POST /v1/checkout/sessions": ["start", () => createSession(form)],
        "GET /v1/checkout/sessions": ["checkKeys", () => listSessions(form)],
        "GET /v1/checkout/sessions/:id": ["query", () => [200, sessionOf(trade, { expand })]],
        "POST /v1/checkout/sessions/:id/expire": ["close", () => expireSession(trade)],
        "POST /v1/refunds": ["refund", () => createRefund(trade, form)],
        "GET /v1/refunds": ["queryRefund", () => listRefunds(trade, form)],
      }[`${method} ${pathname.replace(/cs_\w+/, ":id")}`] ?? [];
    if (!operation) return undefined;
    return {
      operation,
      paymentId: trade?.id ?? form.client_reference_id,
      isLive: headers.authorization === `Bearer ${liveKey}`,
      work() {
        if (headers.authorization === `Bearer ${barredKey}`) {
          return refusal(403, undefined, { message: `${barredKey} lacks the permission` });
        }
        if (![secretKey, liveKey].some((key) => headers.authorization === `Bearer ${key}`)) {
          // Stripe quotes part of the key. All of it is the harder case.
          return refusal(401, undefined, { message: `Invalid API Key: ${headers.authorization}` });
        }
        if (!trade && !["start", "checkKeys"].includes(operation))
          return refusal(404, "resource_missing");
        return method === "POST" ? onceFor(headers["idempotency-key"], body, act) : act();
      },
      seal: ([status, content]) => ({
        status,
        headers: { "content-type": "application/json", "request-id": `req_${digits(14)}` },
        body: JSON.stringify(content),
      }),
    };
  }

  function event(type, object, { forged, merchant, foreign, livemode = false, ageSeconds = 0 }) {
    const data = { object: foreign ? { ...object, metadata: {} } : object };
    const content = { id: `evt_${digits(24)}`, object: "event", type, livemode, data };
    const body = JSON.stringify({ ...content, account: merchant }, null, 2);
    const seconds = Math.floor(Date.now() / 1000) - ageSeconds;
    const hmac = createHmac("sha256", forged ? "whsec_another" : webhookSecret);
    const signature = `t=${seconds},v1=${hmac.update(`${seconds}.${body}`).digest("hex")}`;
    const contentType = "application/json; charset=utf-8";
    return { headers: { "content-type": contentType, "stripe-signature": signature }, body };
  }

  return {
    settings: {
      stripeSecretKey: secretKey,
      stripeWebhookSecret: webhookSecret,
      stripeUrl: url,
      ...(callsPerSecond && { stripeCallsPerSecond: `${callsPerSecond}` }),
    },
    route,
    isTooFast({ operation }, { isLive }) {
      const most = callsPerSecond ?? 25;
      const [own, all] = [recent.add(operation), recent.add("all")];
      return own > most || all > most * (isLive ? 4 : 1);
    },
    rateLimited: refusal(429, "rate_limit"),
    paymentNotification(trade, changes) {
      const session = sessionOf(trade);
      let type = session.status === "expired" ? "expired" : "completed";
      if (trade.status === "declined") type = "async_payment_failed";
      if (trade.status === "paid" && trade.isDelayed) type = "async_payment_succeeded";
      return event(`checkout.session.${type}`, session, changes);
    },
    refundNotification: (refund, _trade, changes) =>
      event(
        refund.status === "failed" ? "refund.failed" : "refund.updated",
        refundObjectOf(refund),
        changes,
      ),
    extras: {
      /** The account's key for real money, and a restricted key that may do nothing. */
      liveKey,
      barredKey,
      /** The shopper chooses a bank debit, which `pay` or `decline` settles later. */
      payByDelayedMethod({ id }) {
        Object.assign(books.trades.get(id), { status: "processing", isDelayed: true });
      },
      /** The next refund answers 500, which its idempotency key then repeats. */
      breakNextRefund({ afterWork }) {
        nextRefundError = { afterWork };
      },
    },
  };
}
