import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { SettingName } from "../src/runtime/config/settings.ts";
import {
  createDatabase,
  type Service,
  startMariaDb,
  startPostgres,
  startRedis,
} from "../test/support/services.ts";
import type { BenchmarkCase } from "./cases.ts";
import { Crowd } from "./crowd.ts";

export type Given = Partial<Record<SettingName, string>>;

const starters = { postgres: startPostgres, mariadb: startMariaDb, redis: startRedis };

/** What the cases share: a scratch folder, the crowd, and servers started on first use. */
export class Arena {
  readonly #folder = mkdtempSync(join(tmpdir(), "rushgate-bench-"));
  readonly #secret = randomBytes(32).toString("hex");
  readonly #services = new Map<string, Service>();
  readonly crowd = new Crowd(join(this.#folder, "tokens"), this.#secret);

  /** Settings for an empty database of the case's kind. */
  async freshSettings({ database, usesRedis }: BenchmarkCase): Promise<Given> {
    return {
      port: "0",
      jwtSecret: this.#secret,
      secret: this.#secret,
      adminKey: this.#secret,
      dataDir: mkdtempSync(join(this.#folder, "data-")),
      ...(database !== "sqlite" && {
        databaseUrl: await createDatabase(await this.#url(database)),
      }),
      ...(usesRedis && { redisUrl: await this.#url("redis") }),
    };
  }

  /** Servers are stopped between turns, so that one's housekeeping never falls in another's. */
  async stopServices(): Promise<void> {
    await Promise.all(Array.from(this.#services.values(), (service) => service.stop()));
    this.#services.clear();
  }

  async close(): Promise<void> {
    await this.stopServices();
    rmSync(this.#folder, { recursive: true, force: true });
  }

  async #url(name: keyof typeof starters): Promise<string> {
    const service = await starters[name]();
    this.#services.set(name, service);
    return service.url;
  }
}
