import { createCipheriv, randomBytes, randomUUID, verify } from "node:crypto";
import { isIP } from "node:net";
import { digits, LastSecond } from "./books.ts";
import { certificateOf, keysOf, signAs } from "./keys.ts";
import { startMockServer } from "./mock-server.ts";

const [appId, merchantId] = ["wx0123456789abcdef", "1900000001"];
const merchantSerial = "3775B6A45ACD588826D15E583A95F5DD00000001";
const certificateSerial = "5157F09EFDC096DE15EBE81A47057A7200000002";
const keyId = "PUB_KEY_ID_0119000000012026010100000000000001";
const apiKey = randomBytes(16).toString("hex");

const refundStatuses = { pending: "PROCESSING", succeeded: "SUCCESS", failed: "CLOSED" };
const refusal = (status, code) => [status, { code, message: "请求未被受理" }];
const echo = ({ echo_message }) =>
  echo_message ? [200, { echo_message }] : refusal(400, "PARAM_ERROR");
const nowSeconds = () => Math.floor(Date.now() / 1000);

function isSignedByMerchant(lines, signature = "") {
  const text = Buffer.from(`${lines.join("\n")}\n`);
  return verify("sha256", text, keysOf("merchant").publicKey, Buffer.from(signature, "base64"));
}

function isAuthorised({ method, url, headers, body }) {
  const list = /^WECHATPAY2-SHA256-RSA2048 (.+)/.exec(headers.authorization)?.[1] ?? "";
  const given = Object.fromEntries([...list.matchAll(/(\w+)="([^"]*)"/g)].map((m) => m.slice(1)));
  const lines = [method, url.pathname + url.search, given.timestamp, given.nonce_str, body];
  return (
    given.mchid === merchantId &&
    given.serial_no === merchantSerial &&
    Math.abs(given.timestamp - nowSeconds()) < 300 &&
    isSignedByMerchant(lines, given.signature)
  );
}

function signed(body, { forged, probe, byCertificate, ageSeconds = 0 }) {
  const [seconds, nonce] = [nowSeconds() - ageSeconds, randomBytes(16).toString("hex")];
  const signer = forged ? "forger" : byCertificate ? "platform" : "provider";
  const signature = signAs(signer, `${seconds}\n${nonce}\n${body}\n`);
  const headers = {
    "content-type": "application/json",
    "wechatpay-timestamp": `${seconds}`,
    "wechatpay-nonce": nonce,
    "wechatpay-serial": byCertificate ? certificateSerial : keyId,
    "wechatpay-signature": probe ? `WECHATPAY/SIGNTEST/${signature.slice(19)}` : signature,
  };
  return { headers, body };
}

function notification(event_type, original_type, content, changes) {
  const nonce = randomBytes(6).toString("hex");
  const cipher = createCipheriv("aes-256-gcm", changes.apiKey ?? apiKey, nonce);
  cipher.setAAD(Buffer.from(original_type));
  const plain = JSON.stringify({ ...content, mchid: changes.merchant ?? merchantId });
  const sealed = Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  const resource = {
    algorithm: "AEAD_AES_256_GCM",
    original_type,
    associated_data: original_type,
    nonce,
    ciphertext: sealed.toString("base64"),
  };
  const envelope = { id: randomUUID(), event_type, resource_type: "encrypt-resource", resource };
  return signed(JSON.stringify({ ...envelope, summary: "通知" }), changes);
}

function isValidOrder(method, order) {
  const { description = "", scene_info: scene, amount } = order;
  return (
    /^[^\p{Cc}\u{10000}-\u{10FFFF}]+$/u.test(description) &&
    Buffer.byteLength(description) <= 127 &&
    /^[\w|*-]{6,32}$/.test(order.out_trade_no) &&
    /^https?:\/\/[^?]+$/.test(order.notify_url) &&
    /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d$/.test(order.time_expire) &&
    Number.isInteger(amount?.total) &&
    amount.total > 0 &&
    amount.currency === "CNY" &&
    (method !== "h5" ||
      (isIP(scene?.payer_client_ip) &&
        scene.payer_client_ip !== "127.0.0.1" &&
        scene.h5_info?.type)) &&
    (method !== "jsapi" || /^[\w-]{1,128}$/.test(order.payer?.openid ?? ""))
  );
}

/**
 * Its own changes to a notification: `appId`, `apiKey`, `probe` (a SIGNTEST signature) and
 * `byCertificate` (signed as during a change of keys). A refund can also be settled as `abnormal`.
 * Unlike WeChat Pay, it takes a `notify_url` without TLS, and can notify of an unpaid order.
 */
export const startWechatPay = (options) => startMockServer("wechat", speakWechatPay, options);

function speakWechatPay({ books, url, acceptRefund, callsPerSecond }) {
  const recent = new LastSecond(books);
  const reasonsToWait = [];

  function placeOrder(method, order) {
    if (order.appid !== appId) return refusal(400, "APPID_MCHID_NOT_MATCH");
    if (!isValidOrder(method, order)) return refusal(400, "PARAM_ERROR");
    const earlier = books.trades.get(order.out_trade_no);
    if (earlier?.status === "paid") return refusal(400, "ORDERPAID");
    if (earlier && earlier.status !== "open") return refusal(400, "ORDER_CLOSED");
    if (earlier && (earlier.method !== method || earlier.amount !== order.amount.total)) {
      return refusal(403, "OUT_TRADE_NO_USED");
    }
    const { id, prepayId } =
      earlier ??
      books.addTrade({
        id: order.out_trade_no,
        amount: order.amount.total,
        currency: "CNY",
        description: order.description,
        expiresAt: Date.parse(order.time_expire),
        notifyUrl: order.notify_url,
        openId: order.payer?.openid,
        prepayId: `wx${digits(32)}`,
        method,
      });
    const replies = {
      native: { code_url: `weixin://wxpay/bizpayurl?pr=${prepayId}` },
      h5: { h5_url: `${url}/pay/${id}?prepay_id=${prepayId}` },
      jsapi: { prepay_id: prepayId },
    };
    return [200, replies[method]];
  }

  function transactionOf(trade) {
    const ids = { appid: appId, mchid: merchantId, out_trade_no: trade.id };
    if (trade.status !== "paid") {
      return { ...ids, trade_state: trade.status === "open" ? "NOTPAY" : "CLOSED" };
    }
    return {
      ...ids,
      trade_state: books.refundsOf(trade.id).length > 0 ? "REFUND" : "SUCCESS",
      transaction_id: trade.transactionId,
      // A coupon lowers what the payer gives, and not what the merchant gets.
      amount: { total: trade.amount, currency: trade.currency, payer_total: trade.amount - 1 },
    };
  }

  function close(trade) {
    if (trade.status === "paid") return refusal(400, "ORDERPAID");
    trade.status = "closed";
    return [204];
  }

  const refundObjectOf = ({ id, number, paymentId, status, amount }) => ({
    refund_id: id,
    out_refund_no: number,
    out_trade_no: paymentId,
    status: refundStatuses[status] ?? "ABNORMAL",
    amount: { refund: amount },
  });
  const refundNumbered = (number) => books.refunds.find((one) => one.number === number);

  function refund(trade, { out_refund_no: number = "", amount = {} }) {
    if (!/^[\w|*@-]{1,64}$/.test(number) || !(amount.refund > 0) || amount.currency !== "CNY") {
      return refusal(400, "PARAM_ERROR");
    }
    if (trade?.status !== "paid") return refusal(404, "RESOURCE_NOT_EXISTS");
    if (reasonsToWait.length > 0) return refusal(400, reasonsToWait.shift());
    const earlier = refundNumbered(number);
    if (earlier?.amount === amount.refund) return [200, refundObjectOf(earlier)];
    if (earlier || amount.total !== trade.amount || amount.refund > books.refundable(trade)) {
      return refusal(400, "INVALID_REQUEST");
    }
    const made = acceptRefund(trade, { number, amount: amount.refund, madeAt: books.now() });
    if (!made) recent.add("failed refund");
    return made ? [200, refundObjectOf(made)] : refusal(403, "NOT_ENOUGH");
  }

  /** 150 refund requests a second, 6 that fail, and a minute between two refunds of one order. */
  function isTooFast({ operation, paymentId }, { refundNumber }) {
    if (operation !== "refund") return false;
    const last = refundNumbered(refundNumber) ? undefined : books.refundsOf(paymentId).at(-1);
    const isTooSoon = last && last.status !== "failed" && books.now() < last.madeAt + 60_000;
    return recent.add("refund") > 150 || recent.count("failed refund") >= 6 || isTooSoon;
  }

  function route(request) {
    const { method, url: address, headers, body } = request;
    const content = body ? JSON.parse(body) : Object.fromEntries(address.searchParams);
    const line = `${method} ${address.pathname}`;
    const tradeNo = /out-trade-no\/(\w+)/.exec(line)?.[1] ?? content.out_trade_no;
    const last = line.split("/").at(-1);
    const paymentId = tradeNo ?? refundNumbered(last)?.paymentId;
    const trade = () => books.trades.get(paymentId);
    const ifKnown = (act) => () => (trade() ? act(trade()) : refusal(404, "ORDER_NOT_EXIST"));
    const findRefund = () =>
      refundNumbered(last)
        ? [200, refundObjectOf(refundNumbered(last))]
        : refusal(404, "RESOURCE_NOT_EXISTS");
    const [, operation, act] =
      [
        [
          /^POST \/v3\/pay\/transactions\/(native|h5|jsapi)$/,
          "start",
          () => placeOrder(last, content),
        ],
        [
          /^GET \/v3\/pay\/transactions\/out-trade-no\/\w+$/,
          "query",
          ifKnown((known) => [200, transactionOf(known)]),
        ],
        [/^POST \/v3\/pay\/transactions\/out-trade-no\/\w+\/close$/, "close", ifKnown(close)],
        [/^POST \/v3\/refund\/domestic\/refunds$/, "refund", () => refund(trade(), content)],
        [/^GET \/v3\/refund\/domestic\/refunds\/\w+$/, "queryRefund", findRefund],
        [/^POST \/v3\/security\/echo$/, "checkKeys", () => echo(content)],
      ].find(([pattern]) => pattern.test(line)) ?? [];
    if (!operation) return undefined;
    return {
      operation,
      paymentId,
      refundNumber: content.out_refund_no,
      work() {
        if (!isAuthorised(request)) return refusal(401, "SIGN_ERROR");
        const isJson = (name) => headers[name]?.startsWith("application/json");
        if (!isJson("accept") || (body && !isJson("content-type")) || !headers["user-agent"]) {
          return refusal(400, "INVALID_REQUEST");
        }
        // Left to itself, fetch sends `*`, which WeChat Pay refuses.
        if (headers["accept-language"] === "*") return refusal(406, "PARAM_ERROR");
        const isMerchantNamed = content.mchid === merchantId || /\/(refund|security)\//.test(line);
        return isMerchantNamed ? act() : refusal(400, "MCH_NOT_EXISTS");
      },
      seal([status, reply], { forged }) {
        const text = reply ? JSON.stringify(reply) : "";
        if (status === 401) return { status, body: text };
        const byCertificate = headers["wechatpay-serial"] !== keyId;
        return { status, ...signed(text, { forged, byCertificate }) };
      },
    };
  }

  return {
    settings: {
      wechatAppId: appId,
      wechatMerchantId: merchantId,
      wechatMerchantSerial: merchantSerial,
      wechatMerchantKey: keysOf("merchant").privatePem,
      wechatApiKey: apiKey,
      wechatPayKeyId: keyId,
      wechatPayPublicKey: keysOf("provider").publicPem,
      wechatPayUrl: url,
      ...(callsPerSecond && { wechatPayCallsPerSecond: `${callsPerSecond}` }),
    },
    route,
    isTooFast,
    rateLimited: refusal(429, "FREQUENCY_LIMITED"),
    paymentNotification(trade, changes) {
      const content = { ...transactionOf(trade), appid: changes.appId ?? appId };
      return notification("TRANSACTION.SUCCESS", "transaction", content, changes);
    },
    refundNotification(made, _trade, changes) {
      const { status, ...content } = refundObjectOf(made);
      const refundNews = { ...content, refund_status: status };
      return notification(`REFUND.${status}`, "refund", refundNews, changes);
    },
    extras: {
      putOffNextRefund: (code) => reasonsToWait.push(code),
      /** A second account opens the code or link. Nobody can pay it now, though it is still NOTPAY. */
      spoil({ id }) {
        books.trades.get(id).isSpoiled = true;
      },
      platformCertificate: () => ({
        serial: certificateSerial,
        pem: certificateOf("platform", certificateSerial),
      }),
      /** Whether WeChat's browser would open the cashier for these JSAPI parameters. */
      acceptsJsapi: (given) =>
        given.appId === appId &&
        given.signType === "RSA" &&
        typeof given.timeStamp === "string" &&
        [...books.trades.values()].some(
          ({ prepayId }) => given.package === `prepay_id=${prepayId}`,
        ) &&
        isSignedByMerchant([appId, given.timeStamp, given.nonceStr, given.package], given.paySign),
    },
  };
}
