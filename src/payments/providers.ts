import type { Instant } from "../core/campaign.ts";
import type { Settings } from "../runtime/config/settings.ts";
import type { PaceWithin, PaymentProvider } from "./provider.ts";

/** For a provider that limits its calls a second, and gives no figure. */
const unpublishedLimit = 100;

/**
 * The providers that are switched on. Each is imported only then, because its SDK costs start-up
 * time and memory. `now` is the clock that payments' `expiresAt` is read against.
 */
export async function loadProviders(
  settings: Settings,
  now: () => Instant = Date.now,
  paceWithin: PaceWithin = () => async () => {},
): Promise<PaymentProvider[]> {
  const providers: PaymentProvider[] = [];
  if (settings.wechatMerchantId) {
    const { wechatPay } = await import("./wechat/wechat-pay.ts");
    const account = {
      appId: given(settings.wechatAppId),
      merchantId: settings.wechatMerchantId,
      merchantSerial: given(settings.wechatMerchantSerial),
      merchantKey: given(settings.wechatMerchantKey),
      apiKey: given(settings.wechatApiKey),
      keyId: given(settings.wechatPayKeyId),
      publicKey: given(settings.wechatPayPublicKey),
      certificate: settings.wechatPayCertificate,
      url: settings.wechatPayUrl ?? "https://api.mch.weixin.qq.com",
      callsPerSecond: settings.wechatPayCallsPerSecond ?? unpublishedLimit,
    };
    providers.push(wechatPay(account, now, paceWithin));
  }
  if (settings.alipayAppId) {
    const { alipay } = await import("./alipay/alipay.ts");
    const account = {
      appId: settings.alipayAppId,
      sellerId: given(settings.alipaySellerId),
      privateKey: given(settings.alipayPrivateKey),
      publicKey: given(settings.alipayPublicKey),
      url: settings.alipayUrl ?? "https://openapi.alipay.com/gateway.do",
      callsPerSecond: settings.alipayCallsPerSecond ?? unpublishedLimit,
    };
    providers.push(alipay(account, now, paceWithin));
  }
  if (settings.stripeSecretKey) {
    const { stripe } = await import("./stripe/stripe.ts");
    const account = {
      secretKey: settings.stripeSecretKey,
      webhookSecret: given(settings.stripeWebhookSecret),
      url: settings.stripeUrl ?? "https://api.stripe.com",
      callsPerSecond: settings.stripeCallsPerSecond ?? 25,
    };
    providers.push(stripe(account, paceWithin));
  }
  return providers;
}

/** `parseSettings` has already refused a provider that is half set up. */
function given<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A payment provider lacks one of its settings");
  return value;
}
