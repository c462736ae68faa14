import type { Instant } from "../../core/campaign.ts";
import type { Payment, PaymentState } from "../../core/payments/payment.ts";
import type { Query } from "../budget/limits.ts";
import { obstacleToPrice } from "../obstacles.ts";
import { KeysRefused, type PaceWithin, type PaymentProvider, ProviderError } from "../provider.ts";
import { stateOfUnopened } from "../unopened.ts";
import { readNotification } from "./notifications.ts";
import { findRefund, refundOnce } from "./refunds.ts";
import { contentOf, describe, request } from "./requests.ts";
import type { WechatAccount } from "./signatures.ts";
import {
  placeOrder,
  refuseShopper,
  stateOf,
  type Transaction,
  transactionsPath,
} from "./transactions.ts";

export function wechatPay(
  account: WechatAccount,
  now: () => Instant,
  paceWithin: PaceWithin,
): PaymentProvider {
  const mchid = account.merchantId;
  const pathOf = ({ id }: Payment): string => `${transactionsPath}/out-trade-no/${id}`;
  const pace = paceWithin("wechat", {
    perSecond: account.callsPerSecond,
    // It allows 150 a second, but only 5,000 a minute for payments over a month old.
    refundsPerSecond: 100,
    // It asks for a minute, and a request can take a while to arrive.
    refundGapMs: 65_000,
  });

  async function query(payment: Payment, type: Query = "query"): Promise<PaymentState> {
    await pace({ type, paymentId: payment.id });
    const askedAt = now();
    const reply = await request<Transaction>(account, `${pathOf(payment)}?mchid=${mchid}`);
    if (/^ORDER_?NOT_?EXISTS?$/.test(reply.refusal ?? "")) return stateOfUnopened(payment, askedAt);
    const transaction = contentOf(reply);
    // The signature does not tie a reply to its question.
    if (transaction.out_trade_no !== payment.id) {
      throw new ProviderError("WeChat Pay answered about another payment");
    }
    return stateOf(transaction);
  }

  return {
    name: "wechat",
    methods: ["native", "h5", "jsapi"],
    currencies: ["CNY"],
    isSingleUse: true,
    acknowledgement: "",

    refusePrice: (price) => obstacleToPrice(price, price.currency === "CNY" ? {} : undefined),
    refuseShopper,

    async start(payment, checkout) {
      await pace({ type: "start" });
      return { nextStep: await placeOrder(account, payment, checkout), reference: null };
    },

    query,

    async close(payment) {
      await pace({ type: "close" });
      const { refusal } = await request(account, `${pathOf(payment)}/close`, { mchid });
      // The codes for a paid or closed order have several spellings, so the state is asked for.
      return refusal === undefined ? { status: "closed" } : query(payment);
    },

    refund: (payment, refund) => refundOnce(account, pace, payment, refund),
    queryRefund: (_payment, refund) => findRefund(account, pace, refund),

    // Unlike a refusal to find an order, the echo is always signed, so it proves both keys.
    async checkKeys() {
      const { refusal } = await request(account, "/v3/security/echo", { echo_message: "Rushgate" });
      if (refusal !== undefined) throw new KeysRefused(describe(refusal));
      return "live";
    },

    readNotification: (headers, body) => readNotification(account, headers, body),
  };
}
