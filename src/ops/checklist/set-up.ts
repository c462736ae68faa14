import type { Health } from "../../engine/engine.ts";
import type { NodeSettings } from "../../http/services.ts";
import { waysToSignIn } from "../../runtime/config/sign-in-settings.ts";
import { type CheckResult, resultOf } from "./findings.ts";

/** How the operator's own request arrived. */
export interface Arrival {
  /** The other end of the connection. */
  readonly peer: string;
  /** Whom the server takes the caller to be. */
  readonly client: string;
  readonly isForwarded: boolean;
  readonly isTrusted: boolean;
}

/** Behind an untrusted proxy, all clients appear as one address and share one rate limit. */
export function checkProxy({ peer, client, isForwarded, isTrusted }: Arrival): CheckResult {
  if (!isForwarded) return resultOf("proxy", "not_forwarded", ["trustProxy"], peer);
  return isTrusted
    ? resultOf("proxy", "ok", [], client)
    : resultOf("proxy", "proxy_not_trusted", ["trustProxy"], peer);
}

export function checkDemo({ isDemo }: NodeSettings): CheckResult {
  return resultOf("demo", isDemo ? "demo_on" : "ok");
}

export function checkSignIn(settings: NodeSettings): CheckResult {
  return settings.loginUrl !== undefined || Object.values(waysToSignIn(settings)).includes(true)
    ? resultOf("signIn", "ok")
    : resultOf("signIn", "unset", [
        "smtpUrl",
        "smsProvider",
        "wechatSignIn",
        "wechatMiniSecret",
        "loginUrl",
      ]);
}

export function checkHealth(
  { canWrite, redis, isEvicting, workers }: Health,
  { databaseUrl }: NodeSettings,
): CheckResult[] {
  const database = canWrite
    ? resultOf("database", "ok")
    : resultOf("database", "cannot_write", [databaseUrl ? "databaseUrl" : "dataDir"]);
  if (redis !== "up") {
    return [database, resultOf("redis", redis === "down" ? "unreachable" : "unset", ["redisUrl"])];
  }
  return [
    database,
    resultOf("redis", isEvicting ? "evicting" : "ok"),
    workers ? resultOf("workers", "ok") : resultOf("workers", "no_worker", ["role"]),
  ];
}
