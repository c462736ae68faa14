import { type Device, device } from "../app/device.ts";
import { shop } from "../app/shop.ts";

export interface WayToPay {
  readonly provider: string;
  /** Null if the provider cannot be used in this browser. */
  readonly method: string | null;
}

/** A provider that is not here has one method for every device. */
const methodsByDevice: Record<string, Record<Device, string | null>> = {
  wechat: { desktop: "native", phone: "h5", wechat: "jsapi" },
  // WeChat blocks Alipay's pages.
  alipay: { desktop: "page", phone: "wap", wechat: null },
};

function chooseMethod(provider: string, offered: readonly string[]): string | null {
  const byDevice = methodsByDevice[provider];
  const method = byDevice ? byDevice[device] : offered[0];
  // JSAPI needs an openid, which only OAuth gives.
  if (method === "jsapi" && !shop.value?.signIn.wechatOpenId) return null;
  return method && offered.includes(method) ? method : null;
}

/** The providers that take this currency. Inside WeChat, its own comes first. */
export function waysToPay(currency: string): WayToPay[] {
  return (shop.value?.payments ?? [])
    .filter(({ currencies }) => currencies?.includes(currency) ?? true)
    .map(({ provider, methods }) => ({ provider, method: chooseMethod(provider, methods) }))
    .sort((a, b) => Number(b.method === "jsapi") - Number(a.method === "jsapi"));
}
