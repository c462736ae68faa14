import { createDecipheriv } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import type { Notification } from "../provider.ts";
import { isSignedByWechat, type WechatAccount } from "./signatures.ts";
import { stateOf, type Transaction } from "./transactions.ts";

const tagBytes = 16;

interface News extends Transaction {
  readonly mchid?: string;
  readonly out_refund_no?: string;
}

export function readNotification(
  account: WechatAccount,
  headers: IncomingHttpHeaders,
  body: Buffer,
): Notification | undefined {
  const news = isSignedByWechat(account, headers, body) ? decrypt(account.apiKey, body) : undefined;
  if (news?.mchid !== account.merchantId) return undefined;
  if (news.out_refund_no) return { about: "refund", number: news.out_refund_no };
  // One merchant can serve several applications.
  if (news.appid !== account.appId || !news.out_trade_no) return { about: "other" };
  return { about: "payment", paymentId: news.out_trade_no, state: stateOf(news) };
}

/** Undefined if it was sealed with another merchant's key. */
function decrypt(apiKey: string, body: Buffer): News | undefined {
  try {
    const { ciphertext, nonce, associated_data } = JSON.parse(body.toString()).resource;
    const sealed = Buffer.from(ciphertext, "base64");
    const decipher = createDecipheriv("aes-256-gcm", apiKey, nonce, { authTagLength: tagBytes });
    decipher.setAAD(Buffer.from(associated_data ?? "")).setAuthTag(sealed.subarray(-tagBytes));
    const parts = [decipher.update(sealed.subarray(0, -tagBytes)), decipher.final()];
    return JSON.parse(Buffer.concat(parts).toString());
  } catch {
    return undefined;
  }
}
