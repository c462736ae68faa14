import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Cluster, type Redis, ReplyError } from "ioredis";
import type { Logger } from "pino";
import { createRedisClients, type RedisClient, type RedisSettings } from "./redis-clients.ts";

type Listeners = Readonly<Record<string, (message: string) => void>>;

const heartbeatMs = 500;

/**
 * A connection for commands and one for messages, which reconnect by themselves. A scope is a hash
 * tag: in a Cluster, one can be out of reach while the others are served.
 */
export class RedisLink {
  readonly commands: RedisClient;
  readonly #messages: RedisClient;
  readonly #timeoutMs: number;
  readonly #log: Logger;
  readonly #onBreak: () => void;
  readonly #silentScopes = new Set<string>();
  #channels: string[] = [];
  #isSubscribed = false;
  #isLost = false;
  #isClosed = false;
  #heartbeat: NodeJS.Timeout | undefined;

  /** `onBreak` is called whenever this node has been out of touch with any part of Redis. */
  constructor(settings: RedisSettings, log: Logger, onBreak: () => void = () => {}) {
    ({ commands: this.commands, messages: this.#messages } = createRedisClients(settings));
    this.#timeoutMs = settings.timeoutMs;
    this.#log = log;
    this.#onBreak = onBreak;
  }

  get isConnected(): boolean {
    return this.commands.status === "ready" && this.#isSubscribed;
  }

  get isWhole(): boolean {
    return this.isConnected && this.#silentScopes.size === 0;
  }

  reaches(scope: string): boolean {
    return this.isConnected && !this.#silentScopes.has(scope);
  }

  get database(): number {
    return this.commands instanceof Cluster ? 0 : (this.commands.options.db ?? 0);
  }

  /** The servers that take writes. */
  get primaries(): Redis[] {
    return this.commands instanceof Cluster ? this.commands.nodes("master") : [this.commands];
  }

  /** Resolves when Redis is ready, or has failed to be: the node can sell without it. */
  async open(listeners: Listeners): Promise<void> {
    const messages = this.#messages;
    const clients = [...new Set([this.commands, messages])];
    this.#channels = Object.keys(listeners);
    messages.on("message", (channel: string, message: string) => listeners[channel]?.(message));
    messages.on("ready", () => void this.#subscribe());
    messages.on("close", () => {
      this.#isSubscribed = false;
    });
    for (const client of clients) {
      client.on("error", (error: Error) => this.#noteLoss(error));
      client.once("ready", () => client.on("ready", this.#onBreak).on("-node", this.#onBreak));
    }
    this.#heartbeat = setInterval(() => this.#beat(), heartbeatMs).unref();

    const subscribed = once(messages, "subscribed");
    // Sentinels that cannot be reached are tried for ever, so connecting may never fail.
    await Promise.race([
      Promise.allSettled([...clients.map((client) => client.connect()), subscribed]),
      sleep(this.#timeoutMs * 2, undefined, { ref: false }),
    ]);
  }

  /** After a call gets no reply, its scope counts as unreachable until Redis answers again. */
  call<Reply>(scope: string, reply: Promise<Reply>): Promise<Reply> {
    reply.catch((error: Error) => {
      if (error instanceof ReplyError) return;
      this.#silentScopes.add(scope);
      this.#noteLoss(error);
    });
    return reply;
  }

  /** Ignores failures, since callers must already allow for lost messages. */
  async publish(channel: string, message: string): Promise<void> {
    if (this.isConnected) await this.commands.publish(channel, message).catch(() => {});
  }

  close(): void {
    this.#isClosed = true;
    clearInterval(this.#heartbeat);
    this.commands.disconnect();
    this.#messages.disconnect();
  }

  /** It is harmless to repeat, and is the one command that a Cluster sends on the connection for messages. */
  async #subscribe(): Promise<void> {
    try {
      await this.#messages.subscribe(...this.#channels);
      if (this.#isLost && !this.#isSubscribed) this.#onBreak();
      this.#isSubscribed = true;
      this.#messages.emit("subscribed");
    } catch (error) {
      this.#isSubscribed = false;
      this.#noteLoss(error as Error);
    }
  }

  /** A connection that has silently died is found out only by using it. */
  #beat(): void {
    if (this.#isLost && this.isWhole) {
      this.#isLost = false;
      this.#log.info("Redis is reachable again");
    }
    if (this.#messages.status === "ready") void this.#subscribe();
    if (this.commands.status !== "ready") return;
    if (this.#isLost && this.commands instanceof Cluster) this.commands.refreshSlotsCache();
    for (const scope of this.#silentScopes) {
      this.commands.exists(`{${scope}}`).then(
        () => this.#silentScopes.delete(scope) && this.#onBreak(),
        () => {},
      );
    }
  }

  #noteLoss(error: Error): void {
    if (this.#isLost || this.#isClosed) return;
    this.#isLost = true;
    const { message } = (error as { lastNodeError?: Error }).lastNodeError ?? error;
    this.#log.warn(
      { reason: message },
      "Redis is unreachable, so this node queues in memory. Check RUSHGATE_REDIS_URL and the server.",
    );
  }
}
