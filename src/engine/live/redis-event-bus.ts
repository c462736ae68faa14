import { randomUUID } from "node:crypto";
import type { RedisLink } from "../../runtime/redis/redis-link.ts";
import { EventBus, type News } from "./event-bus.ts";

/** It opens and closes the link that it is given. */
export class RedisEventBus extends EventBus {
  readonly #sender = randomUUID();
  readonly #channel: string;
  readonly #link: RedisLink;

  constructor(link: RedisLink, installationId: string) {
    super();
    this.#channel = `rushgate:${installationId}:news`;
    this.#link = link;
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
    void this.#link.publish(this.#channel, this.#sender + JSON.stringify(news));
  }
}
