import type { ConnectionOptions } from "node:tls";
import { Cluster, Redis, type RedisOptions } from "ioredis";
import { parseRedisGroup, type RedisGroup } from "../config/redis-settings.ts";

export interface RedisSettings {
  readonly url: string;
  readonly timeoutMs: number;
  /** PEM text. */
  readonly certificates?: string | undefined;
  readonly sentinelPassword?: string | undefined;
  /** For a caller that groups its own calls. Otherwise they wait for the end of the turn, and go together. */
  readonly sendsAtOnce?: true;
}

export type RedisClient = Redis | Cluster;

export interface RedisClients {
  readonly commands: RedisClient;
  readonly messages: RedisClient;
}

const retryAfterMs = (attempt: number): number => Math.min(attempt * 100, 1000);

/** Clients that are not yet connected. Whatever the form, a script runs now or not at all, and never twice. */
export function createRedisClients(settings: RedisSettings): RedisClients {
  const { url, timeoutMs, certificates, sendsAtOnce } = settings;
  const group = parseRedisGroup(url);
  const isTls = group?.isTls ?? url.startsWith("rediss:");
  const tls = isTls ? { ca: certificates } : undefined;
  const server: RedisOptions = {
    connectTimeout: timeoutMs,
    commandTimeout: timeoutMs,
    socketTimeout: timeoutMs,
    disconnectTimeout: 0,
    autoResendUnfulfilledCommands: false,
    ...(tls && { tls }),
    ...(group && { username: group.username, password: group.password }),
  };
  if (group?.form === "cluster") {
    // It keeps a connection of its own for messages, and moves it when that server is lost.
    const cluster = createCluster(group, server, timeoutMs);
    return { commands: cluster, messages: cluster };
  }
  const options: RedisOptions = {
    ...server,
    lazyConnect: true,
    retryStrategy: retryAfterMs,
    enableOfflineQueue: false,
    autoResubscribe: false,
    // The primary has been made a replica, and its address may now lead to the new one.
    reconnectOnError: ({ message }) => message.includes("READONLY"),
    ...(group && sentinelOptions(group, tls, settings)),
  };
  const create = (more: RedisOptions): Redis =>
    group ? new Redis({ ...options, ...more }) : new Redis(url, { ...options, ...more });
  return { commands: create({ enableAutoPipelining: !sendsAtOnce }), messages: create({}) };
}

function createCluster(
  { endpoints }: RedisGroup,
  server: RedisOptions,
  timeoutMs: number,
): Cluster {
  return new Cluster(endpoints, {
    redisOptions: server,
    lazyConnect: true,
    enableAutoPipelining: true,
    enableOfflineQueue: false,
    clusterRetryStrategy: retryAfterMs,
    // With a delay, a command whose connection closed would be sent again.
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    maxRedirections: 4,
    slotsRefreshTimeout: timeoutMs,
    // A certificate is checked against the host's name, which a look-up here would replace.
    dnsLookup: (host, found) => found(null, host),
  });
}

function sentinelOptions(
  { endpoints, name, db }: RedisGroup,
  tls: ConnectionOptions | undefined,
  { timeoutMs, sentinelPassword }: RedisSettings,
): RedisOptions {
  return {
    sentinels: endpoints.map((endpoint) => ({ ...endpoint })),
    name,
    db,
    sentinelCommandTimeout: timeoutMs,
    sentinelRetryStrategy: retryAfterMs,
    failoverDetector: true,
    ...(sentinelPassword && { sentinelPassword }),
    ...(tls && { enableTLSForSentinelMode: true, sentinelTLS: tls }),
  };
}
