import type { Settings } from "../config/settings.ts";
import type { Instant } from "../domain/campaign.ts";
import type { PaymentProvider } from "./provider.ts";

/**
 * The providers that are switched on. Each is imported only then, because its SDK costs start-up
 * time and memory. `now` is the clock that payments' `expiresAt` is read against.
 */
export async function loadProviders(
  settings: Settings,
  now: () => Instant = Date.now,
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
    };
    providers.push(wechatPay(account, now));
  }
  if (settings.alipayAppId) {
    const { alipay } = await import("./alipay/alipay.ts");
    const account = {
      appId: settings.alipayAppId,
      sellerId: given(settings.alipaySellerId),
      privateKey: given(settings.alipayPrivateKey),
      publicKey: given(settings.alipayPublicKey),
      url: settings.alipayUrl ?? "https://openapi.alipay.com/gateway.do",
    };
    providers.push(alipay(account, now));
  }
  if (settings.stripeSecretKey) {
    const { stripe } = await import("./stripe/stripe.ts");
    const account = {
      secretKey: settings.stripeSecretKey,
      webhookSecret: given(settings.stripeWebhookSecret),
      url: settings.stripeUrl ?? "https://api.stripe.com",
    };
    providers.push(stripe(account));
  }
  return providers;
}

/** `parseSettings` has already refused a provider that is half set up. */
function given<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error("A payment provider lacks one of its settings");
  return value;
}
