import { randomBytes } from "node:crypto";
import { ReplyError } from "ioredis";
import type { Logger } from "pino";
import type { RedisLink } from "../../../runtime/redis/redis-link.ts";

const checkEveryMs = 2000;
const refusalLastsMs = 5000;

/** Finds out, with no sale running, whether a Redis that answers is also fit for use. */
export class RedisHealthCheck {
  /** Whether any primary would drop keys when full. */
  isEvicting = false;
  readonly #link: RedisLink;
  readonly #log: Logger;
  #checkedAt = Number.NEGATIVE_INFINITY;
  #refusedAt = Number.NEGATIVE_INFINITY;

  constructor(link: RedisLink, log: Logger) {
    this.#link = link;
    this.#log = log;
  }

  /** As when it is full, too old or read-only, or is a Cluster that was named as one server. */
  get isRefusing(): boolean {
    return performance.now() - this.#refusedAt < refusalLastsMs;
  }

  noteError(error: unknown): void {
    if (error instanceof ReplyError) this.#refusedAt = performance.now();
    this.#log.warn({ reason: (error as Error).message }, "a Redis script failed");
  }

  async runIfDue(): Promise<void> {
    if (performance.now() - this.#checkedAt < checkEveryMs) return;
    this.#checkedAt = performance.now();
    await Promise.all([this.#tryScript(), this.#readPolicy()]);
  }

  /** The shebang makes Redis treat the script as a write. Random keys reach every primary over time. */
  async #tryScript(): Promise<void> {
    const key = `rushgate:checkup:${randomBytes(4).toString("hex")}`;
    await this.#link.commands.eval("#!lua\nreturn 1", 1, key).catch((error: unknown) => {
      if (error instanceof ReplyError) this.noteError(error);
    });
  }

  /** INFO is allowed where CONFIG often is not. */
  async #readPolicy(): Promise<void> {
    const reports = await Promise.all(
      this.#link.primaries.map((server) => server.info("memory").catch(() => "")),
    );
    const policies = reports.flatMap(
      (report) => /^maxmemory_policy:(\S+)/m.exec(report)?.[1] ?? [],
    );
    if (policies.length === 0) return;
    const policy = policies.find((found) => found !== "noeviction");
    if (policy && !this.isEvicting) {
      this.#log.warn(
        { policy },
        "Redis may drop queued requests and places in line when it is full. Set its maxmemory-policy to noeviction.",
      );
    }
    this.isEvicting = policy !== undefined;
  }
}
