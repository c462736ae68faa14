import type { Logger } from "pino";
import type { RedisLink } from "./redis-link.ts";

/** Says whether any primary would drop keys when full, or nothing if none answers. INFO is allowed where CONFIG often is not. */
export async function checkEviction(link: RedisLink, log: Logger): Promise<boolean | undefined> {
  const reports = await Promise.all(
    link.primaries.map((server) => server.info("memory").catch(() => "")),
  );
  const policies = reports.flatMap((report) => /^maxmemory_policy:(\S+)/m.exec(report)?.[1] ?? []);
  const policy = policies.find((found) => found !== "noeviction");
  if (policy === undefined) return policies.length > 0 ? false : undefined;
  log.warn(
    { policy },
    "Redis may drop queued requests and places in line when it is full. Set its maxmemory-policy to noeviction.",
  );
  return true;
}
