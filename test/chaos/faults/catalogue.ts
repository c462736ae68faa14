import { cut, cutCommits, stall, stallCommits } from "./connections.ts";
import { failOver, failOverWithLoss } from "./failover.ts";
import { freezeWorker, killApi, killWorker, restartInTurn, skewClock } from "./nodes.ts";
import { failRedisOver, fillRedis, flushRedis, killRedis, rollRedisBack } from "./redis.ts";
import { crashDatabase, fillDisk } from "./store.ts";

/** Sales must continue during such a fault. When it is the only one, it stays until an order succeeds. */
const survived = (inject, on, ...parts) => ({ inject, on, parts, isSurvived: true });
const endured = (inject, on, ...parts) => ({ inject, on, parts, isSurvived: false });

const [anywhere, servers, single] = [/./, /\+/, /single/];

/**
 * `inject({stack, campaigns, journal, steps, random})` resolves once the fault is proven to be in
 * force, and gives `{target, fix, afterwards, loss}`. `fix` ends it; `afterwards` runs once all are fixed.
 *
 * `on` matches the stacks that can have it. A mix has one fault at most for each part, and injects
 * them in this order, since the first ones need a working stack to catch.
 *
 * Seeds choose from this list, so changing it changes what they mean.
 */
export const faults = {
  "rolling-restart": survived(restartInTurn, servers, "api", "worker", "clock"),
  "clock-wrong": survived(skewClock, servers, "clock", "api", "worker"),
  "commit-cut": endured(cutCommits, servers, "database"),
  "redis-old-snapshot": survived(rollRedisBack, single, "redis"),
  "redis-flushed": survived(flushRedis, servers, "redis"),
  "worker-killed": survived(killWorker, servers, "worker"),
  "worker-frozen": survived(freezeWorker, servers, "worker"),
  "commit-stalled": endured(stallCommits, servers, "database"),
  "redis-full": survived(fillRedis, servers, "redis"),
  "redis-killed": survived(killRedis, single, "redis"),
  "redis-cut": survived(cut("redisProxy"), single, "redis"),
  "redis-stalled": survived(stall("redisProxy"), single, "redis"),
  "cluster-failover": survived(failRedisOver, /cluster/, "redis"),
  "sentinel-failover": survived(failRedisOver, /sentinel/, "redis"),
  "disk-full": endured(fillDisk, /sqlite/, "database"),
  "http-cut": endured(cut("httpProxy"), anywhere, "http"),
  "http-stalled": endured(stall("httpProxy"), anywhere, "http"),
  "api-killed": survived(killApi, servers, "api"),
  "sqlite-node-killed": endured(killApi, /sqlite/, "api", "database"),
  "database-cut": endured(cut("databaseProxy"), servers, "database"),
  "database-stalled": endured(stall("databaseProxy"), servers, "database"),
  "database-restarted": endured(crashDatabase, servers, "database"),
  "database-failover": endured(failOver, /postgres/, "database"),
  "database-failover-lossy": {
    ...endured(failOverWithLoss, /postgres/, "database"),
    isLossy: true,
  },
};
