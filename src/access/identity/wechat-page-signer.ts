import { hash, randomBytes } from "node:crypto";
import type { Logger } from "pino";
import { type Refusal, refuse, refuseField } from "../../core/refusal.ts";
import type { Settings } from "../../runtime/config/settings.ts";

interface Dependencies {
  readonly settings: Settings;
  readonly clock: { now(): number };
  readonly log: Logger;
}

/** What `wx.config` takes. */
interface PageSignature {
  readonly appId: string;
  readonly timestamp: number;
  readonly nonceStr: string;
  readonly signature: string;
}

interface Granted {
  readonly access_token?: string;
  readonly ticket?: string;
  readonly expires_in?: number;
  readonly errcode?: number;
}

const timeoutMs = 10_000;
/** A signature must still be good when the page presents it. */
const marginMs = 120_000;
/** Anyone can ask for a signature, and WeChat counts the calls that fail against a daily quota too. */
const pauseAfterFailureMs = 30_000;

/** Vouches for the shop's own pages to WeChat's JS-SDK. */
export class WechatPageSigner {
  readonly #use: Dependencies;
  #ticket: Promise<string | undefined> | undefined;
  #renewAt = 0;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  async sign(address: string): Promise<PageSignature | Refusal> {
    const { settings, clock } = this.#use;
    // WeChat signs the address as the browser spells it, without the fragment.
    const [url = ""] = address.split("#");
    const root = new URL(`${settings.publicUrl}/`).href;
    if (!url.startsWith(root) || !new URL(url).href.startsWith(root))
      return refuseField("url", `must be under ${root}`);
    const ticket = await this.#currentTicket();
    if (!ticket) {
      const retryAfterSeconds = pauseAfterFailureMs / 1000;
      return { ...refuse("busy", "WeChat gave no ticket to sign with."), retryAfterSeconds };
    }
    const [nonceStr, timestamp] = [randomBytes(8).toString("hex"), Math.floor(clock.now() / 1000)];
    const signed = `jsapi_ticket=${ticket}&noncestr=${nonceStr}&timestamp=${timestamp}&url=${url}`;
    const signature = hash("sha1", signed, "hex");
    return { appId: settings.wechatAppId ?? "", timestamp, nonceStr, signature };
  }

  #currentTicket(): Promise<string | undefined> | undefined {
    const now = this.#use.clock.now();
    if (now >= this.#renewAt) {
      // Those who come meanwhile wait for this one call.
      this.#renewAt = Infinity;
      this.#ticket = this.#fetchTicket().then(({ ticket, expires_in = 0, errcode }) => {
        if (!ticket) this.#use.log.warn({ errcode }, "WeChat gives no ticket for sharing");
        const lifeMs = ticket ? expires_in * 1000 - marginMs : 0;
        this.#renewAt = Math.max(now + lifeMs, this.#use.clock.now() + pauseAfterFailureMs);
        return ticket;
      });
    }
    return this.#ticket;
  }

  /** A stable token is the same for every node. Asking `/cgi-bin/token` would end the others'. */
  async #fetchTicket(): Promise<Granted> {
    const { wechatAppId: appid, wechatAppSecret: secret } = this.#use.settings;
    const token = await this.#ask("/cgi-bin/stable_token", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ grant_type: "client_credential", appid, secret }),
    });
    if (!token.access_token) return token;
    const query = new URLSearchParams({ access_token: token.access_token, type: "jsapi" });
    const granted = await this.#ask(`/cgi-bin/ticket/getticket?${query}`);
    // Another node may have been given this ticket earlier, so it is not trusted beyond its token.
    const lives = [token.expires_in, granted.expires_in].map((seconds) => Number(seconds) || 0);
    return { ...granted, expires_in: Math.min(...lives) };
  }

  async #ask(path: string, request?: RequestInit): Promise<Granted> {
    try {
      const response = await fetch(`${this.#use.settings.wechatApiUrl}${path}`, {
        ...request,
        signal: AbortSignal.timeout(timeoutMs),
        redirect: "error",
      });
      return { ...((await response.json()) as Granted) };
    } catch {
      // The error can quote the URL, which holds the token.
      return {};
    }
  }
}
