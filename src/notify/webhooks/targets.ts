import type { LookupAddress } from "node:dns";
import { lookup } from "node:dns/promises";
import { Agent as HttpAgent, request as httpRequest } from "node:http";
import { Agent as HttpsAgent, request as httpsRequest } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import proxyAddress from "@fastify/proxy-addr";
import ipaddr from "ipaddr.js";

const timeoutMs = 15_000;

export interface Reply {
  readonly status: number;
  readonly retryAfter: string | undefined;
}

class PrivateTarget extends Error {
  constructor() {
    super("is a private or loopback address, which RUSHGATE_WEBHOOK_ALLOW does not list");
  }
}

/** Posts to public addresses, and to private ones only if they are listed. It follows no redirect. */
export class Targets {
  readonly #isListed: (address: string, index: number) => boolean;
  readonly #agents: { http: HttpAgent; https: HttpsAgent };
  readonly #resolving = new Map<string, Promise<LookupAddress[]>>();

  constructor(allowed: string[] = []) {
    this.#isListed = proxyAddress.compile(allowed);
    const options = { keepAlive: true, timeout: 4000, lookup: this.#lookup };
    this.#agents = { http: new HttpAgent(options), https: new HttpsAgent(options) };
  }

  /** Why nothing could be sent to this URL. A name that does not resolve yet is let by. */
  objection(url: string): Promise<string | undefined> {
    return new Promise((resolve) =>
      this.#lookup(hostOf(url), {}, (error) =>
        resolve(error instanceof PrivateTarget ? error.message : undefined),
      ),
    );
  }

  /** Its error says what went wrong without quoting the URL, which can hold a secret. */
  async post(url: string, headers: Record<string, string>, body: string): Promise<Reply> {
    let isLate = false;
    const isSecure = new URL(url).protocol === "https:";
    const agent = isSecure ? this.#agents.https : this.#agents.http;
    return new Promise<Reply>((resolve, reject) => {
      // An address in the URL is connected to without a lookup.
      if (isIP(hostOf(url)) && !this.#allows(hostOf(url))) throw new PrivateTarget();
      const request = (isSecure ? httpsRequest : httpRequest)(
        url,
        { method: "POST", headers, agent },
        (response) => {
          resolve({
            status: response.statusCode ?? 0,
            retryAfter: response.headers["retry-after"],
          });
          response.on("error", () => {}).resume();
        },
      );
      // A signal's timer cannot be cleared, and thousands of them would wait for nothing.
      const timer = setTimeout(() => {
        isLate = true;
        request.destroy();
      }, timeoutMs).unref();
      request
        .on("error", reject)
        .on("close", () => {
          clearTimeout(timer);
          // A 101 gives neither a response nor an error.
          reject({ code: "closed with no answer" });
        })
        .end(body);
    }).catch((error: NodeJS.ErrnoException) => {
      if (error instanceof PrivateTarget) throw new Error(`The target ${error.message}.`);
      throw new Error(
        isLate
          ? `No answer in ${timeoutMs / 1000} seconds.`
          : `Not reached: ${error.code ?? error.name}.`,
      );
    });
  }

  /** The addresses that are checked are the ones connected to, so a name cannot change in between. */
  readonly #lookup: LookupFunction = (host, options, answer) => {
    this.#resolve(host).then(
      (found) => {
        const allowed = found.filter(({ address }) => this.#allows(address));
        const [first] = allowed;
        if (!first) answer(new PrivateTarget(), "");
        else if (options.all) answer(null, allowed);
        else answer(null, first.address, first.family);
      },
      (error: Error) => answer(error, ""),
    );
  };

  /** Node runs two lookups at a time, so a name whose server hangs must not take more than one. */
  #resolve(host: string): Promise<LookupAddress[]> {
    const resolving =
      this.#resolving.get(host) ??
      lookup(host, { all: true }).finally(() => this.#resolving.delete(host));
    this.#resolving.set(host, resolving);
    return resolving;
  }

  #allows(address: string): boolean {
    const parsed = ipaddr.process(address);
    // Only 2000::/3 is routed on the internet. The rest includes old spellings of IPv4 addresses.
    const isGlobal = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
    return (isGlobal && parsed.range() === "unicast") || this.#isListed(address, 0);
  }
}

function hostOf(url: string): string {
  return new URL(url).hostname.replace(/^\[|\]$/g, "");
}
