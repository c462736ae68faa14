import { anyText, baseUrl } from "./setting-formats.ts";

const appId = {
  expected: "an AppID, such as wx8888888888888888",
  parse: (text: string) => (/^\w{1,32}$/.test(text) ? text : undefined),
};

/** The Official Account, for sign-in and for WeChat Pay, and the mini-program. */
export const wechatSettings = {
  wechatAppId: { description: "the Official Account's AppID", ...appId },
  wechatAppSecret: {
    description: "its AppSecret, for paying, sharing and signing in inside WeChat",
    ...anyText,
  },
  wechatMiniAppId: { description: "the mini-program's AppID", ...appId },
  wechatMiniSecret: { description: "its AppSecret, which switches on sign-in there", ...anyText },
  wechatApiUrl: {
    description: "another address for WeChat's API",
    fallback: "https://api.weixin.qq.com",
    ...baseUrl("https://api.weixin.qq.com"),
  },
  wechatOauthUrl: {
    description: "another address for WeChat's authorisation page",
    fallback: "https://open.weixin.qq.com",
    ...baseUrl("https://open.weixin.qq.com"),
  },
};
