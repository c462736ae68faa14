import { isSupportedCountry } from "libphonenumber-js/max";
import { anyText, listOf, oneOf, url } from "./setting-formats.ts";

/** How sign-in codes reach shoppers. */
export const messagingSettings = {
  smtpUrl: {
    description: "the mail server, which switches on sign-in by email",
    ...url(["smtp", "smtps"], "smtps://user:password@smtp.example.com"),
  },
  mailFrom: {
    description: "the address that mail comes from",
    expected: "an email address, such as shop@example.com",
    parse: (text: string) => (/^[^\s@<>]+@[^\s@<>]+$/.test(text) ? text : undefined),
  },
  smsProvider: {
    description: "aliyun, twilio or webhook, which switches on sign-in by phone",
    ...oneOf("aliyun", "twilio", "webhook"),
  },
  smsUrl: {
    description: "your webhook, or another endpoint for the provider",
    ...url(["http", "https"], "https://www.example.com/send-sms"),
  },
  smsAccount: { description: "Aliyun's AccessKey ID, or Twilio's Account SID", ...anyText },
  smsSecret: {
    description: "Aliyun's AccessKey secret, Twilio's auth token, or your webhook's whsec_… secret",
    ...anyText,
  },
  smsFrom: {
    description: "Aliyun's signature name, or Twilio's number or service SID",
    ...anyText,
  },
  smsTemplate: { description: "Aliyun's template code; its one variable is code", ...anyText },
  phoneRegions: {
    description: "the countries that codes are sent to; the first is assumed when none is typed",
    fallback: "CN",
    ...listOf("two-letter country codes, such as CN,HK", (text) =>
      isSupportedCountry(text) ? text : undefined,
    ),
  },
};

export const smsSettingsOf = {
  aliyun: ["smsAccount", "smsSecret", "smsFrom", "smsTemplate"],
  twilio: ["smsAccount", "smsSecret", "smsFrom"],
  webhook: ["smsUrl", "smsSecret"],
} as const;
