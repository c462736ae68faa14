import ipaddr from "ipaddr.js";
import type { NextStep, Payment, PaymentState } from "../../core/payments/payment.ts";
import { beijingTime } from "../beijing-time.ts";
import { fitDescription } from "../description.ts";
import type { Obstacle } from "../obstacles.ts";
import { type Checkout, ProviderError } from "../provider.ts";
import { contentOf, request } from "./requests.ts";
import { jsapiParameters, type WechatAccount } from "./signatures.ts";

export const transactionsPath = "/v3/pay/transactions";

export interface Transaction {
  readonly appid?: string;
  readonly out_trade_no?: string;
  readonly transaction_id?: string;
  readonly trade_state?: string;
  readonly amount?: { readonly total?: number; readonly currency?: string };
}

type Placed = Partial<Record<"code_url" | "h5_url" | "prepay_id", string>>;

const localRanges = ["loopback", "private", "linkLocal", "uniqueLocal", "unspecified"];

/** WeChat Pay wants the address from which the link will be opened, and a local one is a proxy's. */
export function refuseShopper(method: string, shopperIp: string): Obstacle | undefined {
  const isPublic =
    ipaddr.isValid(shopperIp) && !localRanges.includes(ipaddr.process(shopperIp).range());
  if (method !== "h5" || isPublic) return undefined;
  return {
    cause: "address_not_public",
    message:
      "needs the shopper's public IP address for h5. Behind a proxy, the shop must set RUSHGATE_TRUST_PROXY",
  };
}

export async function placeOrder(
  account: WechatAccount,
  payment: Payment,
  checkout: Checkout,
): Promise<NextStep> {
  const { method } = payment;
  const scene = { payer_client_ip: checkout.shopperIp, h5_info: { type: "Wap" } };
  const reply = await request<Placed>(account, `${transactionsPath}/${method}`, {
    appid: account.appId,
    mchid: account.merchantId,
    out_trade_no: payment.id,
    description: fitDescription(checkout.description, 127, payment.orderNo),
    time_expire: `${beijingTime(payment.expiresAt)}+08:00`,
    notify_url: checkout.notifyUrl,
    amount: { total: payment.amount, currency: payment.currency },
    ...(method === "h5" && { scene_info: scene }),
    ...(method === "jsapi" && { payer: { openid: checkout.openId } }),
  });
  const { code_url, h5_url, prepay_id } = contentOf(reply);
  if (code_url) return { type: "qr", text: code_url };
  if (h5_url) {
    const url = `${h5_url}&redirect_url=${encodeURIComponent(checkout.returnUrl)}`;
    return { type: "redirect", url };
  }
  if (prepay_id) return { type: "wechat_jsapi", parameters: jsapiParameters(account, prepay_id) };
  throw new ProviderError("WeChat Pay gave no way to pay");
}

export function stateOf({ trade_state, transaction_id, amount }: Transaction): PaymentState {
  // REFUND means that it was paid, and that some or all has been given back since.
  if (trade_state === "SUCCESS" || trade_state === "REFUND") {
    if (!transaction_id || amount?.total === undefined) {
      throw new ProviderError("WeChat Pay did not say what was paid");
    }
    // `total` counts coupons too, which `payer_total` does not.
    const { total, currency = "CNY" } = amount;
    return { status: "paid", capture: { amount: total, currency, transactionId: transaction_id } };
  }
  return { status: trade_state === "CLOSED" || trade_state === "REVOKED" ? "closed" : "open" };
}
