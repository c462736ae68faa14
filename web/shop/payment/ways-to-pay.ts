import { type Device, device } from "../app/device.ts";
import { shop } from "../app/shop.ts";
import { isInMiniProgram } from "../wechat/mini-program.ts";
import type { Unavailable } from "./order-money.ts";

type Hindrance = Unavailable["cause"] | "in_wechat" | "in_mini_program";

export type WayToPay =
  | { readonly provider: string; readonly method: string; readonly hindrance?: undefined }
  | { readonly provider: string; readonly method?: undefined; readonly hindrance: Hindrance };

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

function wayOf(
  provider: string,
  offered: readonly string[],
  unavailable: readonly Unavailable[],
): WayToPay {
  // A web-view has neither JSAPI nor H5, and opens only the shop's own site, where play money is.
  if (isInMiniProgram() && provider !== "sandbox")
    return { provider, hindrance: "in_mini_program" };
  const method = chooseMethod(provider, offered);
  if (!method) return { provider, hindrance: "in_wechat" };
  const found = unavailable.find((way) => way.provider === provider && way.method === method);
  return found ? { provider, hindrance: found.cause } : { provider, method };
}

/** The providers that take this currency. Inside WeChat, its own comes first. */
export function waysToPay(currency: string, unavailable: readonly Unavailable[] = []): WayToPay[] {
  return (shop.value?.payments ?? [])
    .filter(({ currencies }) => currencies?.includes(currency) ?? true)
    .map(({ provider, methods }) => wayOf(provider, methods, unavailable))
    .sort((a, b) => Number(b.method === "jsapi") - Number(a.method === "jsapi"));
}
