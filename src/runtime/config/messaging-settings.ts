import { isSupportedCountry } from "libphonenumber-js/max";
import type { Notice } from "../../core/order.ts";
import { anyText, listOf, oneOf, url, wholeNumber } from "./setting-formats.ts";

// Aliyun's rules forbid messages about prizes, draws and tasks.
const aliyunNoticeTypes: readonly Notice["type"][] = [
  "confirmed",
  "refund",
  "hold_ending",
  "bargain_won",
  "offered",
  "tickets_resent",
  "tickets_reissued",
  "tickets_received",
  "tickets_taken",
  "tickets_voided",
  "reminder",
  "not_drawn",
  "entry_ended",
  "changed",
];

const noticeTemplates = listOf(
  `type=template, such as confirmed=SMS_1. The types are ${aliyunNoticeTypes.join(", ")}: ` +
    "Aliyun forbids notices about prizes and tasks (prize, awarded, sent_back, released)",
  (text) => {
    const [name, template] = text.split("=").map((part) => part.trim());
    const type = aliyunNoticeTypes.find((each) => each === name);
    return type && template ? ([type, template] as const) : undefined;
  },
);

/** How sign-in codes and notices reach shoppers. */
export const messagingSettings = {
  smtpUrl: {
    description: "the mail server, for sign-in codes and notices",
    ...url(["smtp", "smtps"], "smtps://user:password@smtp.example.com"),
  },
  mailFrom: {
    description: "the address that mail comes from",
    expected: "an email address, such as shop@example.com",
    parse: (text: string) => (/^[^\s@<>]+@[^\s@<>]+$/.test(text) ? text : undefined),
  },
  smsProvider: {
    description: "aliyun, twilio or webhook, for sign-in codes and notices",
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
  smsNoticeTemplates: {
    description: "Aliyun's template code for each type of notice that is to go by SMS",
    ...noticeTemplates,
  },
  smsInternationalTemplate: {
    description: "Aliyun's template code for numbers outside mainland China",
    ...anyText,
  },
  smsInternationalNoticeTemplates: {
    description: "Aliyun's notice templates for numbers outside mainland China",
    ...noticeTemplates,
  },
  smsDailyBudget: {
    description: "the most text messages that the whole shop sends in a day",
    fallback: "5000",
    ...wholeNumber(1, 1_000_000_000),
  },
  bulkMailPerSecond: {
    description: "the most reminders and other messages to crowds that all nodes mail in a second",
    fallback: "10",
    ...wholeNumber(1, 10_000),
  },
  bulkSmsPerSecond: {
    description:
      "the most reminders and other messages to crowds that all nodes send by SMS in a second",
    fallback: "1",
    ...wholeNumber(1, 10_000),
  },
  noticeChannels: {
    description: "how notices go out besides in the page: email, phone, both, or none",
    fallback: "email",
    ...listOf("email, phone or none", oneOf("email", "phone", "none").parse),
  },
  phoneRegions: {
    description: "the countries that SMS is sent to; the first is assumed when none is typed",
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
