import { outsideScript } from "../app/outside-script.ts";

export interface Callbacks {
  success(): void;
  fail(): void;
}

interface Card {
  readonly title: string;
  readonly link: string;
  readonly imgUrl: string;
}

export interface JsSdk {
  config(settings: object): void;
  ready(then: () => void): void;
  updateAppMessageShareData(card: Card & Callbacks & { desc: string }): void;
  updateTimelineShareData(card: Card & Callbacks): void;
}

/** The server's content policy lets in this one file. */
export const loadJsSdk = outsideScript<JsSdk>(
  "https://res.wx.qq.com/open/js/jweixin-1.6.0.js",
  "wx",
);

/** WeChat checks the address that was loaded on iOS, and the present one elsewhere. Likeliest first. */
export function addressesToSign(): string[] {
  const loaded = performance.getEntriesByType("navigation")[0]?.name ?? location.href;
  const isIos = /iPhone|iPad|iPod/.test(navigator.userAgent);
  const addresses = isIos ? [loaded, location.href] : [location.href, loaded];
  return [...new Set(addresses.map((address) => address.replace(/#.*/, "")))];
}
