export const languages = ["zh-CN", "en"] as const;
export type Language = (typeof languages)[number];

export interface CodeMessage {
  /** An email address, or a phone number in E.164. */
  readonly to: string;
  readonly code: string;
  readonly minutes: number;
  readonly shopName: string;
  readonly language: Language;
}

/** Rejects unless the provider accepted the message. Its error must not contain a secret. */
export type CodeSender = (message: CodeMessage) => Promise<void>;

export const sendTimeoutMs = 10_000;

/** A sender's error for a provider that took the message and never answered. It may yet arrive. */
export class SendTimedOut extends Error {}

export function wordingOf({ code, minutes, shopName, language }: CodeMessage): {
  subject: string;
  text: string;
} {
  return language === "zh-CN"
    ? {
        subject: `${shopName} 登录验证码`,
        text: `您的 ${shopName} 登录验证码是 ${code}，${minutes} 分钟内有效。请勿告诉他人。如非本人操作，请忽略。`,
      }
    : {
        subject: `Your sign-in code for ${shopName}`,
        text: `${code} is your sign-in code for ${shopName}. It is valid for ${minutes} minutes. Do not share it.`,
      };
}
