import { randomBytes } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Redis } from "ioredis";
import { parseSettings, type SettingName } from "../src/runtime/config/settings.ts";
import { chooseDialect } from "../src/store/dialects/choose-dialect.ts";
import {
  createDatabase,
  type Service,
  startMariaDb,
  startPostgres,
  startRedis,
} from "../test/support/services.ts";
import { Crowd } from "./crowd.ts";
import { openSale, type SaleShape } from "./sale.ts";
import type { Server } from "./turn.ts";

export type Given = Partial<Record<SettingName, string>>;

/** A new database, in which one sale is open. */
interface Shop {
  readonly given: Given;
  readonly saleId: string;
  readonly redis: Redis | undefined;
  /** Deletes it all, so that its housekeeping never falls in another turn. */
  remove(): Promise<void>;
}

const starters = { postgres: startPostgres, mariadb: startMariaDb, redis: startRedis };

/** What the cases share: a scratch folder, the crowd, and servers started on first use. */
export class Arena {
  readonly #folder = mkdtempSync(join(tmpdir(), "rushgate-bench-"));
  readonly #secret = randomBytes(32).toString("hex");
  readonly #services = new Map<string, Service>();
  readonly #sqliteShops = new Map<SaleShape, { dataDir: string; saleId: string }>();
  readonly crowd = new Crowd(this.#folder, this.#secret);

  async openShop({ database, usesRedis, sale }: Server): Promise<Shop> {
    const serverUrl = database === "sqlite" ? undefined : await this.#url(database);
    const databaseUrl = serverUrl && (await createDatabase(serverUrl));
    const redisUrl = usesRedis && (await this.#url("redis"));
    const given = { ...this.#settings(), ...(databaseUrl && { databaseUrl }) };
    const isCopied = !databaseUrl && sale.storedOrders >= 100_000;
    const saleId = await (isCopied
      ? this.#copySale(sale, given.dataDir)
      : openSale(parseSettings(given), sale));
    const redis = redisUrl ? new Redis(redisUrl) : undefined;
    async function remove(): Promise<void> {
      rmSync(given.dataDir, { recursive: true });
      await redis?.flushall().finally(() => redis.disconnect());
      if (!databaseUrl) return;
      const dialect = chooseDialect({ ...parseSettings(given), databaseUrl: serverUrl });
      const connection = await dialect.connect("migrate");
      const name = new URL(databaseUrl).pathname.slice(1);
      await connection.query(`drop database ${name}`).finally(() => connection.close());
    }
    return { given: { ...given, ...(redisUrl && { redisUrl }) }, saleId, redis, remove };
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#services.values(), (service) => service.stop()));
    rmSync(this.#folder, { recursive: true, force: true });
  }

  /** A sale with many orders is filled once in a run. */
  async #copySale(sale: SaleShape, dataDir: string): Promise<string> {
    let filled = this.#sqliteShops.get(sale);
    if (!filled) {
      const given = this.#settings();
      filled = { dataDir: given.dataDir, saleId: await openSale(parseSettings(given), sale) };
      this.#sqliteShops.set(sale, filled);
    }
    cpSync(filled.dataDir, dataDir, { recursive: true });
    return filled.saleId;
  }

  #settings(): Given & { dataDir: string } {
    const [secret, dataDir] = [this.#secret, mkdtempSync(join(this.#folder, "data-"))];
    return { port: "0", jwtSecret: secret, secret, adminKey: secret, dataDir };
  }

  async #url(name: keyof typeof starters): Promise<string> {
    const service = this.#services.get(name) ?? (await starters[name]());
    this.#services.set(name, service);
    return service.url;
  }
}
