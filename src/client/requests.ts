import { openRoutes } from "./api.generated.ts";
import type { Credentials } from "./credentials.ts";
import type { ClientOptions } from "./options.ts";
import { platform, sleep, withJitter } from "./platform.ts";
import { fetchTransport, type TransportResponse } from "./transport.ts";
import type { Turn } from "./turn.ts";
import type { Problem, Result } from "./types.ts";
import { Waiters } from "./waiters.ts";

export interface Call {
  readonly method: string;
  /** As in the OpenAPI document, such as `/v1/orders/{no}`. */
  readonly route: string;
  readonly path?: Record<string, string>;
  readonly query?: Record<string, string | number | undefined>;
  body?: unknown;
  /** Gives the body again once a wait for a pass is over, or nothing to give the call up. */
  readonly revise?: () => unknown;
  /** The idempotency key, which makes the call safe to repeat. */
  readonly key?: string;
  /** In place of the client's own. */
  readonly token?: string;
  /** These two change between tries, as the waiting room and the challenge ask. */
  pass?: string;
  solution?: string;
}

/** Why the SDK is waiting before it tries again, and for how long. */
export interface Wait {
  readonly reason: Problem["code"];
  /** In a waiting room it is an estimate, and 0 if there is none. */
  readonly ms: number;
  /** With `pass_required`: where the person stands. */
  readonly turn?: Turn;
}

const passingCodes: readonly Problem["code"][] = [
  "rate_limited",
  "busy",
  "unreachable",
  "internal_error",
];
const waitsAtTheDoor: readonly Problem["code"][] = [
  "rate_limited",
  "pass_required",
  "challenge_required",
];
/** Open routes that say more to someone who is signed in. */
const tokenWelcome = ["GET /v1/bargains/{id}"];
// Anything longer is for the person to decide.
const longestWaitMs = 10_000;
// Backing off further would only hand the turn to someone who came later.
const longestTurnMs = 2000;
export const patienceMs = 120_000;

/** Each try sends a message or spends a code, so one that got no answer is not repeated. */
export const signInRoutes = [
  "/v1/sign-in/codes",
  "/v1/sign-in/tokens",
  "/v1/sign-in/wechat",
  "/v1/sign-in/wechat-mini",
  "/v1/console/session",
];

const someoneElse: Result<never> = {
  ok: false,
  problem: {
    code: "unauthenticated",
    status: 401,
    detail: "The shopper who made this call is no longer signed in.",
  },
};

export function isPassing({ code }: Problem): boolean {
  return passingCodes.includes(code);
}

function mayRepeat({ method, route }: Call, problem: Problem): boolean {
  if (method !== "POST" || !signInRoutes.includes(route)) return isPassing(problem);
  return problem.code === "rate_limited" || (problem.code === "busy" && !problem.unsent);
}

/** Whether the try before this wait may have taken effect. */
export function mayHaveGotIn({ reason }: Wait): boolean {
  return !waitsAtTheDoor.includes(reason);
}

/** Being turned away at the door says nothing of an earlier try that may have got in. */
export function isDecided(problem: Problem, mayHaveArrived: boolean): boolean {
  if (problem.code === "rate_limited" || problem.code === "unauthenticated") return !mayHaveArrived;
  return problem.code !== "pending" && !isPassing(problem);
}

/** Whether the answer is for want of a valid token: a refusal, or a list that left boards out. */
function lacksToken(result: Result<unknown>): boolean {
  return result.ok
    ? (result.data as { needsToken?: boolean }).needsToken === true
    : result.problem.code === "unauthenticated";
}

/** Turns calls into requests, and answers into results. */
export class Requests {
  readonly baseUrl: string;
  readonly #options: ClientOptions;
  readonly #credentials: Credentials;
  /** Whom each call was first sent as. It is never repeated as anyone else. */
  readonly #firstSentAs = new WeakMap<Call, string>();
  /** Campaigns, by id, and lists, by route, that have turned out to need a token. */
  readonly #restricted = new Set<string>();

  constructor(options: ClientOptions, credentials: Credentials) {
    const baseUrl = options.baseUrl ?? platform.location?.origin;
    if (baseUrl === undefined)
      throw new TypeError("Outside a browser, the client needs a baseUrl.");
    this.baseUrl = baseUrl.replace(/\/+$/, "");
    this.#options = options;
    this.#credentials = credentials;
  }

  /**
   * For calls that are safe to repeat. Backs off, and never comes back before `Retry-After`. A rate
   * limit uses up no retries: it is how a crowd at one address takes turns.
   */
  async sendWithRetries<Data>(call: Call, waiters: Waiters = new Waiters()): Promise<Result<Data>> {
    const { retries = 3 } = this.#options;
    const giveUpAt = Date.now() + patienceMs;
    for (let attempt = 0, failures = 0; ; attempt++) {
      const result = await this.send<Data>(call);
      if (result.ok || retries === 0 || !mayRepeat(call, result.problem)) return result;
      const { code, retryAfterMs = 0 } = result.problem;
      const isLimited = code === "rate_limited";
      const isOver = isLimited ? Date.now() > giveUpAt : ++failures > retries;
      if (isOver || retryAfterMs > longestWaitMs) return result;
      const backOffMs = Math.min(300 * 2 ** attempt, isLimited ? longestTurnMs : longestWaitMs);
      const ms = withJitter(Math.max(retryAfterMs, backOffMs));
      waiters.tell({ reason: code, ms });
      await sleep(ms);
      if (isLimited && waiters.haveLeft) return result;
    }
  }

  /** For calls with a key. A 202 means that the request is in line, and is asked after again. */
  async sendUntilDecided<Data>(
    call: Call,
    waiters: Waiters = new Waiters(),
  ): Promise<Result<Data>> {
    const giveUpAt = Date.now() + patienceMs;
    for (;;) {
      const result = await this.sendWithRetries<Data>(call, waiters);
      if (result.ok || result.problem.code !== "pending" || Date.now() > giveUpAt) return result;
      const ms = withJitter(result.problem.retryAfterMs ?? 1000);
      waiters.tell({ reason: "pending", ms });
      await sleep(ms);
    }
  }

  async send<Data>(call: Call): Promise<Result<Data>> {
    const name = `${call.method} ${call.route}`;
    if (call.token) return this.#exchange(call, { authorization: `Bearer ${call.token}` });
    // Sign-in tells people at one address apart by their devices.
    if (call.method === "POST" && openRoutes.includes(name))
      return this.#exchange(call, { "rushgate-device": this.#credentials.deviceId });
    // Without credentials, a public read needs no preflight and can come from a CDN.
    const subject = call.path?.id ?? call.route;
    const isOpen = openRoutes.includes(name) && !tokenWelcome.includes(name);
    const mayBeRestricted = name.startsWith("GET /v1/campaigns") && !this.#credentials.isApiKey;
    if (isOpen && !(mayBeRestricted && this.#restricted.has(subject))) {
      const result = await this.#exchange<Data>(call, {});
      if (!mayBeRestricted || !lacksToken(result)) return result;
      this.#restricted.add(subject);
    }
    const credentials = this.#credentials;
    if (credentials.token === null) await credentials.replace(null);
    const { token } = credentials;
    const result = await this.#sendSignedIn<Data>(call);
    if (token === null || !lacksToken(result) || result === someoneElse) return result;
    await credentials.replace(token);
    const hasNewToken = credentials.token !== null && credentials.token !== token;
    return hasNewToken ? this.#sendSignedIn(call) : result;
  }

  async #sendSignedIn<Data>(call: Call): Promise<Result<Data>> {
    const { token, userId, deviceId } = this.#credentials;
    if ((this.#firstSentAs.get(call) ?? userId) !== userId) return someoneElse;
    if (userId !== null) this.#firstSentAs.set(call, userId);
    return this.#exchange(call, {
      "rushgate-device": deviceId,
      ...(this.#options.channel && { "rushgate-channel": this.#options.channel }),
      ...(token !== null && { authorization: `Bearer ${token}` }),
    });
  }

  async #exchange<Data>(call: Call, identity: Record<string, string>): Promise<Result<Data>> {
    const { transport = fetchTransport, timeoutMs = 10_000, headers } = this.#options;
    // A mini-program's buffers come from another realm, where `instanceof` fails.
    const isBytes = Object.prototype.toString.call(call.body) === "[object ArrayBuffer]";
    const hasBody = call.method === "POST" || call.method === "PATCH";
    try {
      const response = await transport({
        method: call.method,
        url: this.baseUrl + target(call),
        headers: {
          ...(hasBody && {
            "content-type": isBytes ? "application/octet-stream" : "application/json",
          }),
          ...identity,
          ...headers?.(),
          ...(call.key !== undefined && { "idempotency-key": call.key }),
          ...(call.pass !== undefined && { "rushgate-pass": call.pass }),
          ...(call.solution !== undefined && { "rushgate-challenge": call.solution }),
        },
        ...(hasBody && {
          body: isBytes ? (call.body as ArrayBuffer) : JSON.stringify(call.body ?? {}),
        }),
        // A file takes longer to send.
        timeoutMs: isBytes ? timeoutMs * 6 : timeoutMs,
      });
      return toResult(response);
    } catch (error) {
      return { ok: false, problem: { code: "unreachable", status: 0, detail: String(error) } };
    }
  }
}

export function target({
  route,
  path = {},
  query = {},
}: Pick<Call, "route" | "path" | "query">): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`);
  const filled = route.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(path[name] ?? ""),
  );
  return pairs.length > 0 ? `${filled}?${pairs.join("&")}` : filled;
}

function toResult<Data>({ status, headers, body }: TransportResponse): Result<Data> {
  const retryAfter = Object.entries(headers).find(([name]) => name.toLowerCase() === "retry-after");
  const seconds = Number(retryAfter?.[1]);
  const wait = Number.isNaN(seconds) ? {} : { retryAfterMs: seconds * 1000 };
  if (status === 202) {
    return { ok: false, problem: { code: "pending", status, detail: "Not decided yet.", ...wait } };
  }
  const parsed = parseObject(body);
  if (parsed && status < 300) return { ok: true, data: parsed as Data };
  if (parsed && "code" in parsed && "detail" in parsed) {
    return { ok: false, problem: { ...(parsed as Problem), ...wait } };
  }
  // A proxy or a captive portal answered in Rushgate's place.
  const code = status === 429 ? "rate_limited" : status === 413 ? "too_large" : "unreachable";
  return {
    ok: false,
    problem: { code, status, detail: `Something else answered ${status}.`, ...wait },
  };
}

export function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}
