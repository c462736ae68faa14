import { oneOf } from "./setting-formats.ts";
import type { Settings } from "./settings.ts";

const onOrOff = oneOf("on", "off");

/** Each way to sign in has a switch, since its account may be meant only for notices or payments. */
export const signInSettings = {
  emailSignIn: {
    description: "on or off: sign-in by mail. On with a mail server, unless there is a login URL",
    ...onOrOff,
  },
  phoneSignIn: {
    description: "on or off: sign-in by SMS. On with an SMS provider, unless there is a login URL",
    ...onOrOff,
  },
  wechatSignIn: {
    description: "on lets anyone in WeChat sign in through the Official Account",
    fallback: "off",
    ...onOrOff,
  },
};

/** The settings that each way to sign in needs. */
export const signInAccounts = {
  emailSignIn: "smtpUrl",
  phoneSignIn: "smsProvider",
  wechatSignIn: "wechatAppSecret",
} as const;

type Way = "email" | "phone" | "wechat" | "wechatMini";

export function waysToSignIn(settings: Settings): Record<Way, boolean> {
  // A shop with its own sign-in page is for its members, so sign-in by code defaults to off.
  const byCode = settings.loginUrl === undefined ? "on" : "off";
  const isOn = (name: keyof typeof signInAccounts): boolean =>
    (settings[name] ?? byCode) === "on" && settings[signInAccounts[name]] !== undefined;
  return {
    email: isOn("emailSignIn"),
    phone: isOn("phoneSignIn"),
    wechat: isOn("wechatSignIn"),
    // That secret has no other use.
    wechatMini: settings.wechatMiniSecret !== undefined,
  };
}
