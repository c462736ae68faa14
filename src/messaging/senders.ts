import type { Settings } from "../config/settings.ts";
import type { CodeSender } from "./code-message.ts";
import { smsSenders } from "./sms.ts";
import { smtpSender } from "./smtp.ts";

export type Senders = Readonly<Record<"email" | "phone", CodeSender | undefined>>;

/** A channel is on when its settings are given. Parsing has checked that none is missing. */
export function createSenders(settings: Settings): Senders {
  const { smtpUrl, mailFrom = "", smsProvider, smsUrl: url } = settings;
  const { smsAccount: account = "", smsSecret: secret = "" } = settings;
  const { smsFrom: from = "", smsTemplate: template = "" } = settings;
  return {
    email: smtpUrl === undefined ? undefined : smtpSender(smtpUrl, mailFrom),
    phone: smsProvider && smsSenders[smsProvider]({ url, account, secret, from, template }),
  };
}
