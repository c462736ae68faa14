import { once } from "node:events";
import { Redis, type RedisOptions } from "ioredis";
import type { Logger } from "pino";

export interface RedisSettings {
  readonly url: string;
  readonly timeoutMs: number;
}

type Listeners = Readonly<Record<string, (message: string) => void>>;

const heartbeatMs = 1000;

/** A connection for commands and one for messages, which reconnect by themselves. */
export class RedisLink {
  readonly commands: Redis;
  /** When either connection last came back after being lost, by Redis's clock. 0 if it never has. */
  regainedAt = 0;
  readonly #messages: Redis;
  readonly #timeoutMs: number;
  readonly #log: Logger;
  #isSubscribed = false;
  #wasReachable = true;
  #returning: Promise<void> | undefined;
  #heartbeat: NodeJS.Timeout | undefined;

  constructor({ url, timeoutMs }: RedisSettings, log: Logger) {
    this.#timeoutMs = timeoutMs;
    this.#log = log;
    const options: RedisOptions = {
      lazyConnect: true,
      connectTimeout: timeoutMs,
      commandTimeout: timeoutMs,
      socketTimeout: timeoutMs,
      disconnectTimeout: 0,
      retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
      // A script must run now or not at all, and never twice.
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      autoResubscribe: false,
    };
    this.commands = new Redis(url, { ...options, enableAutoPipelining: true });
    this.#messages = new Redis(url, options);
  }

  get isReachable(): boolean {
    return this.commands.status === "ready" && this.#isSubscribed;
  }

  /** Resolves when Redis is ready, or has failed to be: the node can sell without it. */
  async open(listeners: Listeners): Promise<void> {
    const messages = this.#messages;
    messages.on("message", (channel: string, message: string) => listeners[channel]?.(message));
    const channels = Object.keys(listeners);
    messages.once("ready", () => {
      void this.#subscribe(channels);
      // An idle connection for commands can sit out a silence that sent this node to its own lane.
      messages.on("ready", () => void this.#noteReturn().then(() => this.#subscribe(channels)));
    });
    this.commands.once("ready", () => this.commands.on("ready", () => void this.#noteReturn()));
    messages.on("close", () => {
      this.#isSubscribed = false;
    });
    for (const client of [this.commands, messages])
      client.on("error", (error) => this.#noteLoss(error));
    // A connection that has silently died is found out only by using it.
    this.#heartbeat = setInterval(() => this.#beat(), heartbeatMs).unref();

    const subscribed = once(messages, "subscribed", {
      signal: AbortSignal.timeout(this.#timeoutMs),
    });
    await Promise.allSettled([this.commands.connect(), messages.connect(), subscribed]);
  }

  /** A command can time out on a connection that then survives. That, too, is a time away. */
  noteSilence(): void {
    this.#returning ??= this.#noteReturn().finally(() => {
      this.#returning = undefined;
    });
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.commands.disconnect();
    this.#messages.disconnect();
  }

  async #subscribe(channels: string[]): Promise<void> {
    try {
      await this.#messages.subscribe(...channels);
      this.#isSubscribed = true;
      this.#messages.emit("subscribed");
    } catch (error) {
      this.#noteLoss(error as Error);
      this.#messages.disconnect(true);
    }
  }

  async #noteReturn(): Promise<void> {
    try {
      const [seconds, microseconds] = await this.commands.time();
      this.regainedAt = Number(seconds) * 1000 + Number(microseconds) / 1000;
    } catch (error) {
      this.#noteLoss(error as Error);
    }
  }

  #beat(): void {
    if (!this.isReachable) return;
    if (!this.#wasReachable) this.#log.info("Redis is reachable again");
    this.#wasReachable = true;
    this.#messages.ping().catch((error: Error) => this.#noteLoss(error));
  }

  #noteLoss(error: Error): void {
    if (!this.#wasReachable) return;
    this.#wasReachable = false;
    this.#log.warn(
      { reason: error.message },
      "Redis is unreachable, so this node queues in memory. Check RUSHGATE_REDIS_URL and the server.",
    );
  }
}
