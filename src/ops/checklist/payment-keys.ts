import {
  KeysRefused,
  type PaymentProvider,
  ProviderError,
  UnverifiedAnswer,
} from "../../payments/provider.ts";
import type { SettingName } from "../../runtime/config/settings.ts";
import { type CheckResult, resultOf } from "./findings.ts";

type Culprits = Record<
  "unset" | "refused" | "unverified" | "unreachable" | "test_keys",
  SettingName[]
>;

const culpritsAt: Record<"wechat" | "alipay" | "stripe", Culprits> = {
  wechat: {
    unset: ["wechatMerchantId"],
    refused: ["wechatMerchantId", "wechatMerchantSerial", "wechatMerchantKey"],
    unverified: ["wechatPayKeyId", "wechatPayPublicKey"],
    unreachable: ["wechatPayUrl"],
    test_keys: [],
  },
  alipay: {
    unset: ["alipayAppId"],
    refused: ["alipayAppId", "alipayPrivateKey"],
    unverified: ["alipayPublicKey"],
    unreachable: ["alipayUrl"],
    test_keys: ["alipayUrl", "alipayAppId"],
  },
  stripe: {
    unset: ["stripeSecretKey"],
    refused: ["stripeSecretKey"],
    unverified: [],
    unreachable: ["stripeUrl"],
    test_keys: ["stripeSecretKey", "stripeWebhookSecret"],
  },
};

type ProviderName = keyof typeof culpritsAt;

export function checkPaymentKeys(
  providers: ReadonlyMap<string, PaymentProvider>,
): Promise<CheckResult[]> {
  const names = Object.keys(culpritsAt) as ProviderName[];
  return Promise.all(names.map((name) => checkKeys(name, providers.get(name))));
}

async function checkKeys(
  name: ProviderName,
  provider: PaymentProvider | undefined,
): Promise<CheckResult> {
  const fault = (finding: keyof Culprits, detail?: string): CheckResult =>
    resultOf(name, finding, culpritsAt[name][finding], detail);
  if (!provider) return fault("unset");
  try {
    return (await provider.checkKeys()) === "live" ? resultOf(name, "ok") : fault("test_keys");
  } catch (error) {
    if (error instanceof KeysRefused) return fault("refused", error.message);
    if (error instanceof UnverifiedAnswer) return fault("unverified", error.message);
    if (error instanceof ProviderError) return fault("unreachable", error.message);
    throw error;
  }
}
