import { randomUUID } from "node:crypto";
import { pino } from "pino";
import { RedisLink, type RedisSettings } from "../gate/redis/redis-link.ts";
import { type News, Newswire } from "./news.ts";

/** Has connections of its own, so that a wave of news never delays the answer to an order. */
export class RedisNewswire extends Newswire {
  readonly #sender = randomUUID();
  readonly #channel: string;
  readonly #link: RedisLink;

  constructor(settings: RedisSettings, installationId: string) {
    super();
    this.#channel = `rushgate:${installationId}:news`;
    // The gate already reports when Redis comes and goes.
    this.#link = new RedisLink(settings, pino({ enabled: false }));
  }

  override start(): Promise<void> {
    return this.#link.open({
      [this.#channel]: (message: string): void => {
        if (!message.startsWith(this.#sender))
          this.deliver(JSON.parse(message.slice(this.#sender.length)));
      },
    });
  }

  override stop(): void {
    this.#link.close();
  }

  override publish(news: News): void {
    this.deliver(news);
    if (!this.#link.isReachable) return;
    this.#link.commands.publish(this.#channel, this.#sender + JSON.stringify(news)).catch(() => {});
  }
}
