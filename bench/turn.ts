import type { Redis } from "ioredis";
import { auditCampaign } from "../src/engine/audit/audit.ts";
import { kinds } from "../src/kinds/index.ts";
import { parseSettings, type SettingName, variableOf } from "../src/runtime/config/settings.ts";
import { chooseDialect } from "../src/store/dialects/choose-dialect.ts";
import { Store } from "../src/store/store.ts";
import type { Arena, Given } from "./arena.ts";
import { requireBlocksInForce } from "./blocklist.ts";
import type { Crowd } from "./crowd.ts";
import type { SaleShape } from "./sale.ts";
import { type ServerProcess, startProcess } from "./server-process.ts";

export interface Figures {
  readonly perSecond: number;
  readonly p99Ms?: number | undefined;
  readonly longestMs?: number;
  readonly peakMemoryMb?: number;
  /** Figures that only some cases have, by their names in the report. */
  readonly more?: Readonly<Record<string, number>> | undefined;
}

/** Something that must be running before the server starts, such as a provider's mock server. */
export interface Companion {
  readonly settings: Given;
  stop(): unknown;
}

/** What a case runs against. Cases that name the same object share its processes in each round. */
export interface Server {
  /** Node's arguments for each process, from the project's root. The first one listens. */
  readonly programs: readonly (readonly string[])[];
  readonly database: "sqlite" | "postgres" | "mariadb";
  readonly usesRedis?: true;
  readonly sale: SaleShape;
  readonly settings?: Given;
  readonly startCompanion?: (given: Given) => Promise<Companion>;
}

/** A running server, on which one plain sale is open. */
export interface Turn {
  readonly url: string;
  readonly adminKey: string;
  readonly saleId: string;
  readonly store: Store;
  readonly redis: Redis | undefined;
  readonly companion: Companion | undefined;
  readonly crowd: Crowd;
  readonly burstSeconds: number;
  /** Nothing is measured before this `performance.now()`. */
  readonly warmAt: number;
}

/** Warms the server up for one kind of work, and measures it. */
export type Scenario = (turn: Turn) => Promise<Figures>;

/** A node is still loading its background work for three seconds after it listens. */
const startingMs = 3500;

/** Starts a server, runs the scenarios one by one, and audits every campaign that they changed. */
export async function takeTurn(
  arena: Arena,
  server: Server,
  scenarios: readonly Scenario[],
  burstSeconds: number,
): Promise<Figures[]> {
  const { given: own, saleId, redis, remove } = await arena.openShop(server);
  const companion = await server.startCompanion?.(own);
  const given = { ...own, ...server.settings, ...companion?.settings };
  const store = new Store(chooseDialect(parseSettings(given)), 3);
  const processes: ServerProcess[] = [];
  const stopProcesses = (): Promise<unknown> => Promise.all(processes.map(({ stop }) => stop()));
  try {
    const versions = await readVersions(store);
    for (const args of server.programs)
      processes.push(await startProcess(args, environment(given, saleId)));
    const { url, peakMemoryMb } = processes[0] as ServerProcess;
    const [{ crowd }, adminKey] = [arena, given.adminKey as string];
    const warmAt = performance.now() + startingMs + server.sale.storedOrders / 200;
    const turn = { url, adminKey, saleId, store, redis, companion, crowd, burstSeconds, warmAt };
    crowd.sent = 0;

    const figures: Figures[] = [];
    for (const scenario of scenarios)
      figures.push({ ...(await scenario(turn)), peakMemoryMb: peakMemoryMb() });
    if (server.sale.blocks) await requireBlocksInForce(turn, server.sale.blocks);
    await stopProcesses();
    for (const [id, version] of await readVersions(store)) {
      if (version === versions.get(id) && (id !== saleId || server.sale.storedOrders > 0)) continue;
      const report = await auditCampaign({ store, kinds }, id);
      if (!report?.ok) throw new Error(`The audit failed: ${report?.problems.join("; ")}`);
    }
    return figures;
  } finally {
    await stopProcesses();
    await store.close();
    await companion?.stop();
    await remove();
  }
}

async function readVersions(store: Store): Promise<Map<string, number>> {
  const rows = await store.read(({ db }) =>
    db.selectFrom("campaigns").select(["id", "version"]).execute(),
  );
  return new Map(rows.map(({ id, version }) => [id, version]));
}

function environment(given: Given, saleId: string): NodeJS.ProcessEnv {
  const variables = Object.entries(given).map(([name, value]) => [
    variableOf(name as SettingName),
    value,
  ]);
  return { ...Object.fromEntries(variables), BENCH_CAMPAIGN_ID: saleId };
}
