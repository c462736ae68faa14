import type { Instant } from "../../core/campaign.ts";
import type { Payment, PaymentState } from "../../core/payments/payment.ts";
import type { Query } from "../budget/limits.ts";
import { fitDescription } from "../description.ts";
import { obstacleToPrice, type Price, type PriceObstacle } from "../obstacles.ts";
import {
  KeysRefused,
  type Notification,
  type PaceWithin,
  type PaymentProvider,
  ProviderError,
  Unpayable,
} from "../provider.ts";
import { stateOfUnopened } from "../unopened.ts";
import { toFen, toYuan } from "./amounts.ts";
import {
  type AlipayAccount,
  alipayTime,
  describe,
  type Fields,
  Gateway,
  successCode,
} from "./gateway.ts";
import { findRefund, refundOnce } from "./refunds.ts";

const maxFen = 10_000_000_000;
const unknownTrade = "ACQ.TRADE_NOT_EXIST";

export function alipay(
  account: AlipayAccount,
  now: () => Instant,
  paceWithin: PaceWithin,
): PaymentProvider {
  const gateway = new Gateway(account);
  const pace = paceWithin("alipay", { perSecond: account.callsPerSecond });

  async function query(payment: Payment, type: Query = "query"): Promise<PaymentState> {
    await pace({ type, paymentId: payment.id });
    const askedAt = now();
    const reply = await gateway.call("alipay.trade.query", { out_trade_no: payment.id });
    if (reply.sub_code === unknownTrade) return stateOfUnopened(payment, askedAt);
    if (reply.code !== successCode) throw new ProviderError(describe(reply));
    // TRADE_CLOSED also means refunded in full. With no capture on record, it counts as unpaid.
    if (reply.trade_status === "TRADE_CLOSED" && payment.capture) {
      return { status: "paid", capture: payment.capture };
    }
    return stateOf(reply);
  }

  return {
    name: "alipay",
    methods: ["page", "wap"],
    currencies: ["CNY"],
    acknowledgement: "success",

    refusePrice,

    // Alipay hears nothing until the shopper opens the link, so its limits are checked here.
    async start(payment, checkout) {
      const obstacle = refusePrice(payment);
      if (obstacle) throw new Unpayable(obstacle);
      const isWap = payment.method === "wap";
      const trade = {
        out_trade_no: payment.id,
        total_amount: toYuan(payment.amount),
        subject: fitDescription(checkout.description.replace(/[/=&]/g, " "), 256, payment.orderNo),
        time_expire: alipayTime(payment.expiresAt),
        product_code: isWap ? "QUICK_WAP_WAY" : "FAST_INSTANT_TRADE_PAY",
        ...(isWap && { quit_url: checkout.returnUrl }),
      };
      const method = isWap ? "alipay.trade.wap.pay" : "alipay.trade.page.pay";
      const url = gateway.link(method, trade, checkout);
      return { nextStep: { type: "redirect", url }, reference: null };
    },

    query,

    async close(payment) {
      await pace({ type: "close" });
      const askedAt = now();
      const reply = await gateway.call("alipay.trade.close", { out_trade_no: payment.id });
      if (reply.code === successCode) return { status: "closed" };
      if (reply.sub_code === unknownTrade) return stateOfUnopened(payment, askedAt);
      // It is paid or already closed, and the refusal does not say which.
      if (reply.sub_code?.includes("STATUS")) return query(payment);
      throw new ProviderError(describe(reply));
    },

    refund: (payment, refund) => refundOnce(gateway, pace, payment, refund),
    queryRefund: (payment, refund) => findRefund(gateway, pace, payment, refund),

    // Only a merchant whose signature is good is told that a trade does not exist.
    async checkKeys() {
      const noTrade = { out_trade_no: "rushgate_key_check" };
      const reply = await gateway.callUnverified("alipay.trade.query", noTrade);
      if (reply.sub_code !== unknownTrade) {
        const isOurFault = /^isv\.|^ACQ\.ACCESS_FORBIDDEN$/.test(reply.sub_code ?? "");
        throw new (isOurFault ? KeysRefused : ProviderError)(describe(reply));
      }
      // Repeating the call with verification checks Alipay's public key.
      await gateway.call("alipay.trade.query", noTrade);
      return new URL(account.url).hostname.endsWith(".alipaydev.com") ? "test" : "live";
    },

    readNotification(_headers, body) {
      const fields = gateway.verified(body);
      const isOurs = fields?.app_id === account.appId && fields.seller_id === account.sellerId;
      return isOurs ? notificationOf(fields) : undefined;
    },
  };
}

function refusePrice(price: Price): PriceObstacle | undefined {
  return obstacleToPrice(price, price.currency === "CNY" ? { most: maxFen } : undefined);
}

function stateOf({ trade_status, total_amount, trade_no = "" }: Fields): PaymentState {
  if (trade_status === "TRADE_SUCCESS" || trade_status === "TRADE_FINISHED") {
    const capture = { amount: toFen(total_amount), currency: "CNY", transactionId: trade_no };
    return { status: "paid", capture };
  }
  return { status: trade_status === "TRADE_CLOSED" ? "closed" : "open" };
}

/** Alipay reports a refund as a notification about its trade, with the refund's number added. */
function notificationOf(fields: Fields): Notification {
  const { out_trade_no: paymentId, out_biz_no: number, trade_status } = fields;
  if (number && fields.gmt_refund) return { about: "refund", number };
  const isRefunded = trade_status === "TRADE_CLOSED" && fields.gmt_payment;
  if (!paymentId || !trade_status || isRefunded) return { about: "other" };
  return { about: "payment", paymentId, state: stateOf(fields) };
}
