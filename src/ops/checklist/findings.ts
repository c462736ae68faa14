import { type SettingName, variableOf } from "../../runtime/config/settings.ts";

export const checkNames = [
  "address",
  "proxy",
  "demo",
  "signIn",
  "database",
  "redis",
  "workers",
  "mail",
  "sms",
  "wechat",
  "alipay",
  "stripe",
] as const;
export type CheckName = (typeof checkNames)[number];

export const checkStatuses = ["passed", "failed", "not_set_up", "untested"] as const;

/** All that a check can find. The console words each, with its remedy. */
const statusOf = {
  ok: "passed",
  sent: "passed",
  unset: "not_set_up",
  needs_message: "untested",
  not_forwarded: "untested",
  unreachable: "failed",
  redirected: "failed",
  other_site: "failed",
  not_https: "failed",
  proxy_not_trusted: "failed",
  demo_on: "failed",
  cannot_write: "failed",
  evicting: "failed",
  no_worker: "failed",
  refused: "failed",
  unverified: "failed",
  test_keys: "failed",
  not_sent: "failed",
} as const satisfies Record<string, (typeof checkStatuses)[number]>;

export type Finding = keyof typeof statusOf;
export const findings = Object.keys(statusOf) as Finding[];

export interface CheckResult {
  readonly check: CheckName;
  readonly status: (typeof checkStatuses)[number];
  readonly finding: Finding;
  readonly variables: string[];
  readonly detail: string | null;
}

/** `settings` are those to look at. `detail` is shown to operators, so it never holds a secret. */
export function resultOf(
  check: CheckName,
  finding: Finding,
  settings: readonly SettingName[] = [],
  detail: string | null = null,
): CheckResult {
  return { check, status: statusOf[finding], finding, variables: settings.map(variableOf), detail };
}
