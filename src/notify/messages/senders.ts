import type { Settings } from "../../runtime/config/settings.ts";
import type { Branding } from "../print/branding.ts";
import { aliyunTemplate } from "./aliyun-templates.ts";
import type { Message, Sender } from "./message.ts";
import { smsSenders } from "./sms.ts";
import { smtpSender } from "./smtp.ts";

export type Channel = "email" | "phone";
export type Senders = Readonly<Record<Channel, Sender | undefined>>;

/** A channel is on when its settings are given. Parsing has checked that none is missing. */
export function createSenders(settings: Settings, branding: Branding): Senders {
  const { smtpUrl, mailFrom = "", smsProvider, smsUrl: url } = settings;
  const { smsAccount: account = "", smsSecret: secret = "" } = settings;
  const { smsFrom: from = "" } = settings;
  const templateFor = (message: Message): string | undefined => aliyunTemplate(settings, message);
  return {
    email: smtpUrl === undefined ? undefined : smtpSender(smtpUrl, mailFrom, branding),
    phone: smsProvider && smsSenders[smsProvider]({ url, account, secret, from, templateFor }),
  };
}
