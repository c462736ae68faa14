import { randomUUID } from "node:crypto";
import type { Message } from "./message.ts";

export function codeMessage(
  envelope: Pick<Message, "to" | "shopName" | "language">,
  code: string,
  minutes: number,
): Message {
  const { shopName, language } = envelope;
  const wording =
    language === "zh-CN"
      ? {
          subject: `${shopName} 登录验证码`,
          heading: "登录验证码",
          text: `您的 ${shopName} 登录验证码是 ${code}，${minutes} 分钟内有效。请勿告诉他人。如非本人操作，请忽略。`,
        }
      : {
          subject: `Your sign-in code for ${shopName}`,
          heading: "Your sign-in code",
          text: `${code} is your sign-in code for ${shopName}. It is valid for ${minutes} minutes. Do not share it.`,
        };
  const [id, variables] = [randomUUID(), { code }];
  return { ...envelope, ...wording, id, type: "sign_in.code", variables, highlight: code };
}
