import { rsaCertificate, rsaPrivateKey, rsaPublicKey } from "./key-formats.ts";
import { baseUrl, type Setting, wholeNumber } from "./setting-formats.ts";

function matching(pattern: RegExp, expected: string): Omit<Setting<string>, "description"> {
  return { expected, parse: (text) => (pattern.test(text) ? text : undefined) };
}

/** An address with nothing after its port, since the provider's paths are fixed. */
function origin(example: string): Omit<Setting<string>, "description"> {
  return {
    expected: `a URL with no path, such as ${example}`,
    parse: (text) =>
      /^https?:\/\/[^/?#@]+\/?$/.test(text) && URL.canParse(text)
        ? new URL(text).origin
        : undefined,
  };
}

function callsPerSecond(provider: string): Setting<number> {
  return {
    description: `the most calls a second to each of ${provider}'s endpoints, from all nodes`,
    ...wholeNumber(1, 10_000),
  };
}

/** The accounts that take shoppers' money. */
export const paymentSettings = {
  stripeSecretKey: {
    description: "Stripe's secret or restricted key, which switches on Stripe",
    ...matching(/^[sr]k_\w+$/, "a key that starts with sk_ or rk_"),
  },
  stripeWebhookSecret: {
    description: "the signing secret of your webhook endpoint at Stripe",
    ...matching(/^whsec_[!-~]+$/, "a secret that starts with whsec_"),
  },
  stripeUrl: { description: "another address for Stripe", ...origin("https://api.stripe.com") },
  stripeCallsPerSecond: callsPerSecond("Stripe"),
  alipayAppId: {
    description: "your Alipay application's APPID, which switches on Alipay",
    ...matching(/^\d{1,32}$/, "the application's APPID, which is all digits"),
  },
  alipaySellerId: {
    description: "the PID of the Alipay account that is paid",
    ...matching(/^2088\d{12}$/, "16 digits that start with 2088"),
  },
  alipayPrivateKey: { description: "your Alipay application's private key", ...rsaPrivateKey },
  alipayPublicKey: { description: "Alipay's public key, not your application's", ...rsaPublicKey },
  alipayUrl: {
    description: "another gateway for Alipay, such as its sandbox",
    ...baseUrl("https://openapi.alipay.com/gateway.do"),
  },
  alipayCallsPerSecond: callsPerSecond("Alipay"),
  wechatMerchantId: {
    description: "your WeChat Pay merchant number, which switches on WeChat Pay",
    ...matching(/^\d{1,32}$/, "the merchant number, which is all digits"),
  },
  wechatMerchantSerial: {
    description: "the serial number of your merchant API certificate",
    ...matching(/^[\dA-F]{1,64}$/i, "the certificate's serial number in hexadecimal"),
  },
  wechatMerchantKey: { description: "that certificate's private key", ...rsaPrivateKey },
  wechatApiKey: {
    description: "your APIv3 key, which decrypts notifications",
    ...matching(/^[!-~]{32}$/, "exactly 32 characters"),
  },
  wechatPayKeyId: {
    description: "the ID of WeChat Pay's public key, or the serial of its platform certificate",
    ...matching(/^(PUB_KEY_ID_\w+|[\dA-Fa-f]+)$/, "PUB_KEY_ID_… or a serial number in hexadecimal"),
  },
  wechatPayPublicKey: {
    description: "WeChat Pay's public key, or its platform certificate",
    ...rsaPublicKey,
  },
  wechatPayCertificate: {
    description: "a platform certificate that is also believed, while WeChat Pay changes keys",
    ...rsaCertificate,
  },
  wechatPayUrl: {
    description: "another address for WeChat Pay",
    ...origin("https://api2.mch.weixin.qq.com"),
  },
  wechatPayCallsPerSecond: callsPerSecond("WeChat Pay"),
};

type Name = keyof typeof paymentSettings | "publicUrl" | "wechatAppId";
type Companions = readonly [Name, ...Name[]];

/** If any of a provider's own settings is given, all of its required ones must be. */
function allOrNone(needed: Name[], optional: Name[], shared: Name[] = []): Companions[] {
  return [...needed, ...optional].map((given) => [
    given,
    ...needed.filter((other) => other !== given),
    ...shared,
    "publicUrl",
  ]);
}

/** When the first setting is given, those after it are needed too. */
export const paymentCompanions: readonly Companions[] = [
  ...allOrNone(["stripeSecretKey", "stripeWebhookSecret"], ["stripeUrl", "stripeCallsPerSecond"]),
  ...allOrNone(
    ["alipayAppId", "alipaySellerId", "alipayPrivateKey", "alipayPublicKey"],
    ["alipayUrl", "alipayCallsPerSecond"],
  ),
  ...allOrNone(
    [
      "wechatMerchantId",
      "wechatMerchantSerial",
      "wechatMerchantKey",
      "wechatApiKey",
      "wechatPayKeyId",
      "wechatPayPublicKey",
    ],
    ["wechatPayCertificate", "wechatPayUrl", "wechatPayCallsPerSecond"],
    ["wechatAppId"],
  ),
];
