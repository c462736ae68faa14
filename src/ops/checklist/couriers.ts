import { randomUUID } from "node:crypto";
import type { Message, Sender } from "../../notify/messages/message.ts";
import type { Channel } from "../../notify/messages/senders.ts";
import { signInToSmtp } from "../../notify/messages/smtp.ts";
import { smsSettingsOf } from "../../runtime/config/messaging-settings.ts";
import type { SettingName, Settings } from "../../runtime/config/settings.ts";
import { type CheckResult, resultOf } from "./findings.ts";

type Envelope = Pick<Message, "to" | "shopName" | "language">;

/** Connects and signs in, and sends nothing. */
export async function checkMail({ smtpUrl }: Settings): Promise<CheckResult> {
  if (smtpUrl === undefined) return resultOf("mail", "unset", ["smtpUrl", "mailFrom"]);
  return signInToSmtp(smtpUrl).then(() => resultOf("mail", "ok"), mailFault);
}

/** Only a message proves the sender's name and the template, and it costs money. */
export function checkSms({ smsProvider }: Settings): CheckResult {
  return smsProvider ? resultOf("sms", "needs_message") : resultOf("sms", "unset", ["smsProvider"]);
}

export async function sendTest(
  { smsProvider, smsInternationalTemplate }: Settings,
  channel: Channel,
  send: Sender,
  envelope: Envelope,
): Promise<CheckResult> {
  try {
    await send(testMessage(envelope));
    return resultOf(channel === "email" ? "mail" : "sms", "sent");
  } catch (error) {
    if (channel === "email") return mailFault(error);
    const culprits: SettingName[] = [...(smsProvider ? smsSettingsOf[smsProvider] : [])];
    if (smsInternationalTemplate) culprits.push("smsInternationalTemplate");
    return resultOf("sms", "not_sent", culprits, (error as Error).message);
  }
}

/** It goes as a sign-in code, so that it tests the template that shoppers depend on. */
function testMessage(envelope: Envelope): Message {
  const { shopName, language } = envelope;
  const [subject, text] =
    language === "zh-CN"
      ? [`${shopName} 测试消息`, `这是来自 ${shopName} 的测试消息，无需处理。`]
      : [`A test from ${shopName}`, `This is a test from ${shopName}. You need do nothing.`];
  const variables = { code: "000000" };
  return { ...envelope, id: randomUUID(), type: "sign_in.code", subject, text, variables };
}

/** Only error codes are passed on, because a mail server's message can quote the credentials. */
function mailFault(error: unknown): CheckResult {
  const { code = "ETIMEDOUT", responseCode } = error as { code?: string; responseCode?: number };
  const detail = responseCode ? `${code} ${responseCode}` : code;
  if (code === "EAUTH" || responseCode === 530) {
    return resultOf("mail", "refused", ["smtpUrl"], detail);
  }
  return code === "EENVELOPE" || code === "EMESSAGE"
    ? resultOf("mail", "not_sent", ["mailFrom"], detail)
    : resultOf("mail", "unreachable", ["smtpUrl"], detail);
}
