import { resolve } from "node:path";
import ipaddr from "ipaddr.js";
import { challengeSettings } from "./challenge-settings.ts";
import { messagingSettings, smsSettingsOf } from "./messaging-settings.ts";
import { paymentCompanions, paymentSettings } from "./payment-settings.ts";
import { redisSettings } from "./redis-settings.ts";
import {
  addressRanges,
  baseUrl,
  listOf,
  minSecretLength,
  oneOf,
  origins,
  type Setting,
  secret,
  url,
  wholeNumber,
} from "./setting-formats.ts";
import { SetupError } from "./setup-error.ts";
import { signInAccounts, signInSettings } from "./sign-in-settings.ts";
import { wechatSettings } from "./wechat-settings.ts";

const hostName = {
  fallback: "127.0.0.1",
  expected: "an IP address or a host name, with no port",
  parse: (text: string) => (ipaddr.isValid(text) || /^[\w.-]+$/.test(text) ? text : undefined),
};

export const settingTable = {
  host: { description: "the address to listen on", ...hostName },
  port: { description: "the port to listen on", fallback: "3000", ...wholeNumber(0, 65_535) },
  publicUrl: {
    description: "the address at which shoppers reach this server",
    ...baseUrl("https://shop.example.com"),
  },
  dataDir: {
    description: "the folder for the SQLite file and generated secrets",
    fallback: "./rushgate-data",
    expected: "a path",
    parse: (text: string) => resolve(text),
  },
  databaseUrl: {
    description: "PostgreSQL, MySQL or MariaDB, in place of SQLite",
    ...url(["postgres", "postgresql", "mysql"], "postgres://user:password@host/name or mysql://…"),
  },
  databasePoolSize: {
    description: "the most database connections that each process opens",
    fallback: "18",
    ...wholeNumber(3, 500),
  },
  databaseTimeoutMs: {
    description: "the longest wait for a connection, a lock or a statement",
    fallback: "4000",
    ...wholeNumber(1000, 60_000),
  },
  ...redisSettings,
  role: { description: "all, api or worker", fallback: "all", ...oneOf("all", "api", "worker") },
  processes: {
    description: "how many processes serve the port; more than one needs Redis",
    fallback: "1",
    ...wholeNumber(1, 64),
  },
  jwtSecret: { description: "the HS256 secret of shoppers' tokens", ...secret },
  secret: { description: "the installation's own secret, the same on every node", ...secret },
  adminKey: {
    description: "an API key with every permission",
    expected: `at least ${minSecretLength} visible ASCII characters. Leave it unset to have one generated`,
    parse: (text: string) => (/^[!-~]+$/.test(text) ? secret.parse(text) : undefined),
  },
  trustProxy: { description: "the proxies whose X-Forwarded-For is believed", ...addressRanges },
  corsOrigins: { description: "other sites whose pages may call the API", ...origins },
  loginUrl: {
    description: "your own sign-in page, to which the shop sends shoppers",
    ...url(["http", "https"], "https://www.example.com/login"),
  },
  ...signInSettings,
  ...messagingSettings,
  ...wechatSettings,
  ...paymentSettings,
  ...challengeSettings,
  webhookAllow: {
    description: "the private or loopback addresses that webhooks may go to",
    ...addressRanges,
    expected: "a comma-separated list of IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8",
  },
  beaconUrls: {
    description: "the drand relays that a ballot's beacon is fetched from, or none",
    fallback:
      "https://api.drand.sh,https://api2.drand.sh,https://api3.drand.sh,https://drand.cloudflare.com",
    ...listOf("URLs such as https://api.drand.sh, or none", (text) =>
      text === "none" ? text : baseUrl("").parse(text),
    ),
  },
  maxSockets: {
    description: "the most live connections to each process; further clients poll",
    fallback: "10000",
    ...wholeNumber(0, 1_000_000),
  },
  pictureQuotaMib: {
    description: "the MiB of pictures that one worker may upload in a day",
    fallback: "50",
    ...wholeNumber(2, 100_000),
  },
  auditSeconds: {
    description: "how often a campaign that has changed is audited; 0 for never",
    fallback: "300",
    ...wholeNumber(0, 86_400),
  },
  metricsPort: {
    description: "the port of Prometheus metrics, which are off without it",
    ...wholeNumber(0, 65_535),
  },
  metricsHost: { description: "the address that metrics listen on", ...hostName },
  logLevel: {
    description: "debug, info, warn, error or silent",
    fallback: "info",
    ...oneOf("debug", "info", "warn", "error", "silent"),
  },
} satisfies Record<string, Setting<unknown>>;

type Table = typeof settingTable;
export type SettingName = keyof Table;

export type Settings = {
  readonly [Name in SettingName]:
    | NonNullable<ReturnType<Table[Name]["parse"]>>
    | (Table[Name] extends { fallback: string } ? never : undefined);
};

export const settingNames = Object.keys(settingTable) as SettingName[];

export function flagOf(name: SettingName): string {
  return `--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}

export function variableOf(name: SettingName): string {
  return `RUSHGATE_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;
}

/** Empty text counts as unset, which is how Compose passes on a variable that it lacks. */
export function parseSettings(given: Partial<Record<SettingName, string>>): Settings {
  const settings = Object.fromEntries(
    settingNames.map((name) => [name, parseSetting(name, given[name])]),
  ) as Settings;
  if (settings.role !== "all" && settings.redisUrl === undefined) {
    throw new SetupError(
      `RUSHGATE_ROLE is ${settings.role}, which needs other nodes. Set RUSHGATE_REDIS_URL, or use the role all.`,
    );
  }
  if (settings.redisCaFile !== undefined && !settings.redisUrl?.startsWith("rediss")) {
    throw new SetupError(
      "RUSHGATE_REDIS_CA_FILE is set, so RUSHGATE_REDIS_URL must begin with rediss, for TLS.",
    );
  }
  if (settings.beaconUrls.includes("none") && settings.beaconUrls.length > 1) {
    throw new SetupError("RUSHGATE_BEACON_URLS must be none, or name relays, but not both.");
  }
  requireSharedPort(settings);
  requireCompanions(settings);
  requireNoticeChannels(settings);
  requireInternationalTemplate(settings);
  if (
    settings.wechatMerchantId &&
    !settings.wechatPayUrl &&
    !settings.publicUrl?.startsWith("https:")
  ) {
    throw new SetupError(
      "WeChat Pay notifies only HTTPS addresses, so RUSHGATE_PUBLIC_URL must be one.",
    );
  }
  return settings;
}

function requireSharedPort({ processes, redisUrl, role }: Settings): void {
  if (processes === 1) return;
  const given = `RUSHGATE_PROCESSES (--processes) is ${processes}`;
  if (redisUrl === undefined) {
    throw new SetupError(`${given}, which needs Redis. Set RUSHGATE_REDIS_URL, or use 1.`);
  }
  if (role === "worker") {
    throw new SetupError(`${given}, but the role worker serves no API. Use 1, or another role.`);
  }
}

/** Some settings are of no use without others. */
function requireCompanions(settings: Settings): void {
  const { smsProvider } = settings;
  const companions = [
    ["smtpUrl", "mailFrom"],
    ["smsProvider", ...(smsProvider ? smsSettingsOf[smsProvider] : [])],
    ["wechatAppSecret", "wechatAppId", "publicUrl"],
    ["wechatMiniAppId", "wechatMiniSecret"],
    ["wechatMiniSecret", "wechatMiniAppId"],
    ["geetestId", "geetestKey"],
    ["geetestKey", "geetestId"],
    ...Object.entries(signInAccounts).filter(([name]) => settings[name as SettingName] === "on"),
    ...paymentCompanions,
  ] as [SettingName, ...SettingName[]][];
  for (const [name, ...needed] of companions) {
    if (settings[name] === undefined) continue;
    const missing = needed.filter((other) => settings[other] === undefined).map(variableOf);
    if (missing.length > 0) {
      throw new SetupError(`${variableOf(name)} is set, so set ${missing.join(" and ")} as well.`);
    }
  }
}

function requireNoticeChannels({
  noticeChannels,
  smsProvider,
  smsNoticeTemplates,
  smsInternationalNoticeTemplates,
}: Settings): void {
  if (noticeChannels.includes("none") && noticeChannels.length > 1) {
    throw new SetupError("RUSHGATE_NOTICE_CHANNELS must be none, or name channels, but not both.");
  }
  if (
    noticeChannels.includes("phone") &&
    (!smsProvider ||
      (smsProvider === "aliyun" && !smsNoticeTemplates && !smsInternationalNoticeTemplates))
  ) {
    const missing = variableOf(smsProvider ? "smsNoticeTemplates" : "smsProvider");
    throw new SetupError(`RUSHGATE_NOTICE_CHANNELS names phone, so set ${missing} as well.`);
  }
}

function requireInternationalTemplate(settings: Settings): void {
  const { smsProvider, phoneRegions, smsInternationalTemplate } = settings;
  const isMixed = phoneRegions.includes("CN") && phoneRegions.some((region) => region !== "CN");
  if (smsProvider === "aliyun" && isMixed && smsInternationalTemplate === undefined) {
    throw new SetupError(
      "RUSHGATE_PHONE_REGIONS names CN and other regions, which cannot share a template at Aliyun. " +
        "Set RUSHGATE_SMS_INTERNATIONAL_TEMPLATE as well.",
    );
  }
}

function parseSetting(name: SettingName, given: string | undefined): unknown {
  const setting: Setting<unknown> = settingTable[name];
  const text = given || setting.fallback;
  if (text === undefined) return undefined;
  const value = setting.parse(text);
  if (value === undefined) {
    throw new SetupError(`${variableOf(name)} (${flagOf(name)}) must be ${setting.expected}.`);
  }
  return value;
}
