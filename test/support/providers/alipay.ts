import { verify } from "node:crypto";
import { digits } from "./books.ts";
import { keysOf, signAs, withoutArmour } from "./keys.ts";
import { payPage, startMockServer } from "./mock-server.ts";

const [appId, sellerId] = ["2021000000000001", "2088000000000001"];
const productCodes = {
  "alipay.trade.page.pay": "FAST_INSTANT_TRADE_PAY",
  "alipay.trade.wap.pay": "QUICK_WAP_WAY",
};

const yuan = (fen) => (fen / 100).toFixed(2);
const fenOf = (text) => (/^\d+(\.\d\d?)?$/.test(text) ? Math.round(text * 100) : Number.NaN);
const beijingText = (ms) => new Date(ms + 28_800_000).toISOString().slice(0, 19).replace("T", " ");
const beijingMs = (text) =>
  /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/.test(text) ? Date.parse(`${text}+08:00`) : Number.NaN;

const signedText = (fields) =>
  Object.keys(fields)
    .sort()
    .map((key) => `${key}=${fields[key]}`)
    .join("&");

const success = (fields) => ({ code: "10000", msg: "Success", ...fields });
const refusal = (subCode, code = "40004") => ({ code, msg: "Failed", sub_code: subCode });

/**
 * Its own change to a notification: `appId`. Alipay has no lasting record of a refund that failed,
 * so the outcome `failed` is a refusal, and the number can be used again.
 */
export const startAlipay = (options) => startMockServer("alipay", speakAlipay, options);

function speakAlipay({ books, url, acceptRefund, callsPerSecond }) {
  function refuseEnvelope({ sign = "", ...fields }) {
    if (fields.app_id !== appId) return refusal("isv.invalid-app-id", "40002");
    const isWellFormed =
      fields.sign_type === "RSA2" && fields.version === "1.0" && /^utf-8$/i.test(fields.charset);
    if (!isWellFormed) return refusal("isv.invalid-parameter", "40002");
    if (!(Math.abs(beijingMs(fields.timestamp) - Date.now()) < 3_600_000)) {
      return refusal("isv.invalid-timestamp", "40002");
    }
    const [text, key] = [signedText(fields), keysOf("merchant").publicKey];
    if (verify("sha256", Buffer.from(text), key, Buffer.from(sign, "base64"))) return undefined;
    return { ...refusal("isv.invalid-signature", "40002"), sub_msg: `验签出错: ${text}` };
  }

  function tradeIn(fields) {
    const content = JSON.parse(fields.biz_content);
    const trade = {
      id: content.out_trade_no,
      amount: fenOf(content.total_amount),
      currency: "CNY",
      description: content.subject,
      expiresAt: beijingMs(content.time_expire),
      notifyUrl: fields.notify_url,
      returnUrl: fields.return_url,
      method: fields.method,
    };
    const isValid =
      content.product_code === productCodes[fields.method] &&
      /^\w{1,64}$/.test(trade.id) &&
      /^[^/=&\p{Cc}\u{10000}-\u{10FFFF}]+$/u.test(trade.description ?? "") &&
      Buffer.byteLength(trade.description) <= 256 &&
      trade.amount >= 1 &&
      trade.amount <= 10_000_000_000 &&
      trade.expiresAt <= books.now() + 15 * 86_400_000;
    return isValid ? trade : undefined;
  }

  function openCashier(fields) {
    const errorPage = (body) => ({ status: 400, body });
    const refused = refuseEnvelope(fields);
    if (refused) return errorPage(refused.sub_code);
    const asked = tradeIn(fields);
    if (!asked) return errorPage("INVALID_PARAMETER");
    if (asked.expiresAt <= books.now()) return errorPage("TRADE_HAS_CLOSE");
    const isNew = !books.trades.has(asked.id);
    if (isNew && asked.expiresAt < books.now() + 60_000) return errorPage("INVALID_PARAMETER");
    return payPage((books.trades.get(asked.id) ?? books.addTrade(asked)).id);
  }

  function statusOf(trade) {
    if (trade.status !== "paid") return books.isPayable(trade) ? "WAIT_BUYER_PAY" : "TRADE_CLOSED";
    if (books.refunded(trade.id) >= books.captured(trade.id)) return "TRADE_CLOSED";
    return trade.isFinished ? "TRADE_FINISHED" : "TRADE_SUCCESS";
  }

  const idsOf = (trade) => ({ out_trade_no: trade.id, trade_no: trade.transactionId });
  const summaryOf = (trade) => ({
    ...idsOf(trade),
    trade_status: statusOf(trade),
    total_amount: yuan(trade.amount),
  });
  const paidAt = (trade, field) => trade.status === "paid" && { [field]: beijingText(Date.now()) };
  const standingRefund = (trade, number) =>
    books.refundsOf(trade.id).find((one) => one.number === number && one.status !== "failed");

  function close(trade) {
    if (statusOf(trade) !== "WAIT_BUYER_PAY") return refusal("ACQ.TRADE_STATUS_ERROR");
    trade.status = "closed";
    return success(idsOf(trade));
  }

  function refund(trade, { out_request_no: number, refund_amount }) {
    const amount = fenOf(refund_amount);
    const reply = (fund_change) =>
      success({ ...idsOf(trade), fund_change, refund_fee: yuan(books.refunded(trade.id)) });
    if (!/^\w{1,64}$/.test(number ?? "") || !(amount > 0)) return refusal("ACQ.INVALID_PARAMETER");
    if (trade.isFinished) return refusal("ACQ.TRADE_HAS_FINISHED");
    const earlier = standingRefund(trade, number);
    if (earlier?.amount === amount) return reply("N");
    if (earlier) return refusal("ACQ.DISCORDANT_REPEAT_REQUEST");
    if (statusOf(trade) !== "TRADE_SUCCESS") return refusal("ACQ.TRADE_STATUS_ERROR");
    if (amount > books.refundable(trade)) return refusal("ACQ.REFUND_AMT_NOT_EQUAL_TOTAL");
    const made = acceptRefund(trade, { number, amount });
    if (!made) return refusal("ACQ.SELLER_BALANCE_NOT_ENOUGH");
    if (made.status === "failed") return refusal("ACQ.BUYER_ENABLE_STATUS_FORBID");
    return reply(made.status === "succeeded" ? "Y" : "N");
  }

  function queryRefund(trade, { out_request_no }) {
    const found = standingRefund(trade, out_request_no);
    if (!found) return success();
    return success({
      ...idsOf(trade),
      out_request_no,
      refund_amount: yuan(found.amount),
      refund_status: found.status === "succeeded" ? "REFUND_SUCCESS" : undefined,
    });
  }

  const methods = {
    "alipay.trade.query": [
      "query",
      (trade) => success({ ...summaryOf(trade), ...paidAt(trade, "send_pay_date") }),
    ],
    "alipay.trade.close": ["close", close],
    "alipay.trade.refund": ["refund", refund],
    "alipay.trade.fastpay.refund.query": ["queryRefund", queryRefund],
  };

  function route({ url: { pathname, searchParams }, body }) {
    if (pathname !== "/gateway.do") return undefined;
    const fields = Object.fromEntries([...searchParams, ...new URLSearchParams(body)]);
    if (fields.method in productCodes) return { work: () => openCashier(fields) };
    const [operation, act] = methods[fields.method] ?? [];
    if (!operation) return undefined;
    const content = JSON.parse(fields.biz_content);
    return {
      operation,
      paymentId: content.out_trade_no,
      work() {
        const trade = books.trades.get(content.out_trade_no);
        const answer = () => (trade ? act(trade, content) : refusal("ACQ.TRADE_NOT_EXIST"));
        return refuseEnvelope(fields) ?? answer();
      },
      seal(reply, { forged }) {
        const inner = JSON.stringify(reply);
        const sign = signAs(forged ? "forger" : "provider", inner);
        // Alipay has no key with which to sign for an application that it does not know.
        const signature = reply.sub_code === "isv.invalid-app-id" ? "" : `,"sign":"${sign}"`;
        return {
          status: 200,
          headers: { "content-type": "text/html;charset=utf-8" },
          body: `{"${fields.method.replaceAll(".", "_")}_response":${inner}${signature}}`,
        };
      },
    };
  }

  function notification(trade, more, changes) {
    const fields = {
      notify_type: "trade_status_sync",
      notify_id: digits(34),
      notify_time: beijingText(Date.now()),
      charset: "utf-8",
      version: "1.0",
      app_id: changes.appId ?? appId,
      seller_id: changes.merchant ?? sellerId,
      subject: trade.description,
      ...summaryOf(trade),
      ...paidAt(trade, "gmt_payment"),
      ...more,
    };
    const sign = signAs(changes.forged ? "forger" : "provider", signedText(fields));
    return {
      headers: { "content-type": "application/x-www-form-urlencoded; charset=utf-8" },
      body: `${new URLSearchParams({ ...fields, sign_type: "RSA2", sign })}`,
    };
  }

  return {
    settings: {
      alipayAppId: appId,
      alipaySellerId: sellerId,
      alipayPrivateKey: withoutArmour(keysOf("merchant").privatePem),
      alipayPublicKey: withoutArmour(keysOf("provider").publicPem),
      alipayUrl: `${url}/gateway.do`,
      ...(callsPerSecond && { alipayCallsPerSecond: `${callsPerSecond}` }),
    },
    route,
    openLate: ({ nextStep }) =>
      books.addTrade(tradeIn(Object.fromEntries(new URL(nextStep.url).searchParams))),
    paymentNotification: (trade, changes) => notification(trade, {}, changes),
    refundNotification({ number }, trade, changes) {
      const [refund_fee, gmt_refund] = [yuan(books.refunded(trade.id)), beijingText(Date.now())];
      return notification(trade, { out_biz_no: number, refund_fee, gmt_refund }, changes);
    },
    extras: {
      /** The time for refunds runs out. */
      finish({ id }) {
        books.trades.get(id).isFinished = true;
      },
    },
  };
}
