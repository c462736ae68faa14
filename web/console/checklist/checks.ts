import type { Answer } from "rushgate/client";
import { en } from "../messages/checklist.ts";
import { type MessageKey, nameOf, t, type WordIn } from "../messages/translate.ts";

export type Check = Answer<"sendTestMessage">;
type CheckName = Check["check"];

export const groups = {
  reach: ["address", "proxy"],
  server: ["demo", "database", "redis", "workers"],
  shoppers: ["signIn", "mail", "sms"],
  payments: ["wechat", "alipay", "stripe"],
} as const satisfies Record<WordIn<"checkGroup">, readonly CheckName[]>;

export const tones = {
  passed: "success",
  failed: "danger",
  not_set_up: "info",
  untested: "warning",
} as const satisfies Record<Check["status"], string>;

export function titleOf({ check }: Check): string {
  return check === "wechat" || check === "alipay" || check === "stripe"
    ? nameOf("provider", check)
    : t(`checkName.${check}`);
}

/** What was found and what to do: in this check's own words, or else in those that checks share. */
export function verdictOf({ check, finding }: Check): string {
  const hasOwn = finding in en.checkVerdict[check];
  return t(`checkVerdict.${hasOwn ? check : "any"}.${finding}` as MessageKey);
}
