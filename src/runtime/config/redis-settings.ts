import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { anyText, type Setting, url, wholeNumber } from "./setting-formats.ts";
import { readUrlParameters } from "./url-parameters.ts";

interface Endpoint {
  readonly host: string;
  readonly port: number;
}

/** A Cluster's seeds or the sentinels, and how to sign in to the servers that they name. */
export interface RedisGroup {
  readonly form: "cluster" | "sentinel";
  readonly isTls: boolean;
  readonly username: string;
  readonly password: string;
  readonly endpoints: Endpoint[];
  /** What the sentinels call the primary. */
  readonly name: string;
  readonly db: number;
}

const groupUrl =
  /^redis(s?)\+(cluster|sentinel):\/\/([^/?#]*@)?([^/?#@]+)(?:\/([\w.-]+)(?:\/(\d+))?)?\/?$/;
const defaultPorts = { cluster: 6379, sentinel: 26_379 };
const singleServer = url(
  ["redis", "rediss"],
  "redis://host:6379, redis+cluster://host:6379,host:6379 or redis+sentinel://host:26379,host:26379/name",
);

/** A list of hosts is no valid URL, so each is parsed as a URL of its own. */
export function parseRedisGroup(text: string): RedisGroup | undefined {
  const [, secure, given, credentials = "", hosts = "", name = "", db = "0"] =
    groupUrl.exec(text) ?? [];
  const form = given as RedisGroup["form"] | undefined;
  const each = hosts.split(",").map((host) => singleServer.parse(`redis://${credentials}${host}`));
  if (!form || (form === "sentinel") !== (name !== "")) return undefined;
  const urls = each.flatMap((valid) => (valid ? new URL(valid) : []));
  const [first] = urls;
  if (!first || urls.length < each.length || urls.some(({ hostname }) => !hostname))
    return undefined;
  return {
    form,
    isTls: secure === "s",
    username: decodeURIComponent(first.username),
    password: decodeURIComponent(first.password),
    endpoints: urls.map(({ hostname, port }) => ({
      host: hostname.replace(/^\[|\]$/g, ""),
      port: Number(port || defaultPorts[form]),
    })),
    name,
    db: Number(db),
  };
}

export const redisSettings = {
  redisUrl: {
    description: "Redis, which is needed to run more than one node",
    expected: singleServer.expected,
    parse(text: string): string | undefined {
      // The driver would let any other parameter override its options, TLS among them.
      const known = /^rediss?:/.test(text) ? ["db", "username", "password", "family"] : [];
      readUrlParameters("RUSHGATE_REDIS_URL", text, known);
      return parseRedisGroup(text) ? text : singleServer.parse(text);
    },
  },
  redisCaFile: {
    description: "the certificates that Redis's own is checked against, in place of the system's",
    expected: "the path of a readable file of PEM certificates",
    parse(path: string): string | undefined {
      try {
        const certificates = readFileSync(path, "utf8");
        return new X509Certificate(certificates) && certificates;
      } catch {
        return undefined;
      }
    },
  },
  redisSentinelPassword: { description: "the sentinels' own password", ...anyText },
  redisTimeoutMs: {
    description: "the longest wait for Redis",
    fallback: "1000",
    ...wholeNumber(100, 10_000),
  },
} satisfies Record<string, Setting<unknown>>;
