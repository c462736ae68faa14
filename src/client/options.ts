import type { Storage } from "./storage.ts";
import type { OpenSocket, Transport } from "./transport.ts";

export interface ClientOptions {
  /** Such as `h5` or `mp-weixin`. A task's history records it. */
  readonly channel?: string;
  /** Where Rushgate is. In a browser, the page's own origin by default. */
  readonly baseUrl?: string;
  /**
   * A shopper's token or an API key, kept in memory only; `null` for none. Leave it out to have
   * the token that `setToken` was given kept in storage.
   */
  readonly token?: string | null;
  /** Gives a token when there is none, or the server has refused it. `null` if it cannot. */
  readonly refreshToken?: () => Promise<string | null> | string | null;
  /**
   * Shows GeeTest's slider, on a server that uses it. Gives what the widget's `getValidate()` does,
   * or `null` if the person closed it.
   */
  readonly solveGeetest?: (captchaId: string) => Promise<object | null>;
  /** Added to every request. */
  readonly headers?: () => Record<string, string>;
  readonly transport?: Transport;
  /** By default the platform's WebSocket. With none, or with `null`, live updates are polled. */
  readonly openSocket?: OpenSocket | null;
  /** By default `localStorage` in a browser, and memory elsewhere. */
  readonly storage?: Storage;
  /** For each attempt. 10,000 by default. */
  readonly timeoutMs?: number;
  /**
   * How often a call that is safe to repeat is tried again after a failure. 3 by default.
   * Rate limits are waited out for two minutes, unless this is 0.
   */
  readonly retries?: number;
}
