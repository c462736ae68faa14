import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { pino } from "pino";
import { startFairness } from "./access/fairness/create-fairness.ts";
import { LocalWaitingRoomStore } from "./access/fairness/memory/local-waiting-room-store.ts";
import { RedisWaitingRoomStore } from "./access/fairness/redis/redis-waiting-room-store.ts";
import { startBackgroundWork, startPaymentWork } from "./background.ts";
import type { Kinds } from "./core/kinds.ts";
import { createServices } from "./create-services.ts";
import { Engine } from "./engine/engine.ts";
import { EventBus } from "./engine/live/event-bus.ts";
import { RedisEventBus } from "./engine/live/redis-event-bus.ts";
import { serveApi } from "./http/api.ts";
import { type App, createApp } from "./http/create-app.ts";
import { healthRoutes } from "./http/health-routes.ts";
import { forwardLongRequests } from "./http/long-requests.ts";
import type { NodeSettings, Services } from "./http/services.ts";
import { kinds as builtInKinds } from "./kinds/index.ts";
import { operationsRoutes } from "./ops/routes.ts";
import type { Kind } from "./ops/whole-kind.ts";
import { createDataDir, loadSecrets } from "./runtime/config/secrets.ts";
import type { Settings } from "./runtime/config/settings.ts";
import { SetupError } from "./runtime/config/setup-error.ts";
import { tuneHeap } from "./runtime/heap.ts";
import { createLog } from "./runtime/log.ts";
import type { RedisSettings } from "./runtime/redis/redis-clients.ts";
import { RedisLink } from "./runtime/redis/redis-link.ts";
import type { Routine } from "./runtime/routine.ts";
import { chooseDialect } from "./store/dialects/choose-dialect.ts";
import type { Dialect } from "./store/dialects/dialect.ts";
import { joinInstallation } from "./store/installation.ts";
import { migrate } from "./store/migrations/migrate.ts";
import { Store } from "./store/store.ts";
import { planThreads } from "./threads/plan.ts";
import { Threads } from "./threads/threads.ts";

export interface RunningNode extends Services {
  /** Where it listens. */
  readonly url: string;
  readonly metricsUrl: string | undefined;
  /** Closes intake, answers what it has taken on, and closes the database last. */
  stop(): Promise<void>;
}

const drainMs = 10_000;
// When a sale opens, connections arrive all at once. The kernel caps this at net.core.somaxconn.
const connectionBacklog = 65_535;

/** A dialect or kinds of the caller's own cannot be handed to a thread, so such a node runs on one. */
export async function startNode(
  settings: NodeSettings,
  ownDialect?: Dialect,
  kinds: Kinds<Kind> = builtInKinds,
): Promise<RunningNode> {
  const dialect = ownDialect ?? chooseDialect(settings);
  // Threads cannot load TypeScript, which the source is in development.
  const isBuilt = import.meta.url.endsWith(".js");
  const plan = isBuilt && !ownDialect && kinds === builtInKinds ? planThreads(settings) : undefined;
  const log = createLog(settings.logLevel);
  const secrets = loadSecrets(settings);
  if (settings.databaseUrl === undefined) createDataDir(settings.dataDir);
  await migrate(dialect, kinds.all);

  if (plan) tuneHeap();
  const threads = new Threads(settings, plan);
  const store = new Store(dialect, plan?.main ?? settings.databasePoolSize);
  const app = createApp(log, settings.trustProxy);
  let engine: Engine | undefined;
  let metrics: FastifyInstance | undefined;
  const routines: Routine[] = [];
  let stopping: Promise<void> | undefined;
  async function stopInOrder(): Promise<void> {
    await Promise.all([drain(app), metrics?.close()]);
    await Promise.all([...routines.map((routine) => routine.stop()), threads.stopSides()]);
    await engine?.stop();
    await store.close();
    await threads.stopWriter();
  }

  try {
    const installationId = await joinInstallation(store, secrets);
    const link = createSideLink(settings);
    const eventBus = link ? new RedisEventBus(link, installationId) : new EventBus();
    const memory = link
      ? new RedisWaitingRoomStore(link, installationId, log)
      : new LocalWaitingRoomStore();
    engine = new Engine({
      store,
      kinds,
      installationId,
      log,
      eventBus,
      openWriter: (listener) => threads.openWriter({ store, kinds, log }, listener),
      redis: redisSettingsOf(settings),
      isWorker: settings.role !== "api",
    });
    const services = await createServices({ settings, secrets, engine, kinds, log }, memory);
    const { metricsHost: host, metricsPort: port } = settings;
    if (port !== undefined) {
      const { createMetricsApp } = await import("./ops/metrics/metrics-app.ts");
      metrics = createMetricsApp(app, engine);
    }
    await engine.start();
    if (settings.role !== "api") {
      routines.push(startPaymentWork(services));
      if (plan?.background) threads.startBackground(services, plan.background);
      else routines.push(startBackgroundWork(services, kinds));
    }
    if (settings.role !== "worker") {
      if (plan) forwardLongRequests(app, threads.openPool(services, plan.pool));
      routines.push(...(await startFairness(services.fairness, engine, log)));
      routines.push(await services.signOuts.follow(log));
      await serveApi(app, services, operationsRoutes(kinds));
    }
    healthRoutes(app, engine);
    await app.ready();
    const metricsUrl =
      metrics && (await listen(metrics, { host, port: port ?? 0 }, "RUSHGATE_METRICS_"));
    const url = await listen(app, settings, "RUSHGATE_");
    return { ...services, url, metricsUrl, stop: () => (stopping ??= stopInOrder()) };
  } catch (error) {
    await stopInOrder();
    throw error;
  }
}

function redisSettingsOf(settings: Settings): RedisSettings | undefined {
  const { redisUrl: url, redisTimeoutMs: timeoutMs } = settings;
  const { redisCaFile: certificates, redisSentinelPassword: sentinelPassword } = settings;
  return url === undefined ? undefined : { url, timeoutMs, certificates, sentinelPassword };
}

/** Separate from the gate's connections, so that events and waiting rooms never delay an order. */
function createSideLink(settings: Settings): RedisLink | undefined {
  const redis = redisSettingsOf(settings);
  // The gate already reports when Redis comes and goes.
  return redis && new RedisLink(redis, pino({ enabled: false }));
}

async function listen(
  app: Pick<App, "listen" | "server">,
  { host, port }: Pick<Settings, "host" | "port">,
  variablePrefix: string,
): Promise<string> {
  try {
    await app.listen({ host, port, backlog: connectionBacklog });
  } catch (error) {
    throw new SetupError(
      `Cannot listen on ${host} port ${port}: ${(error as Error).message}. ` +
        `Choose another with ${variablePrefix}HOST and ${variablePrefix}PORT.`,
    );
  }
  const bound = app.server.address() as AddressInfo;
  // "Every address" is not one that a browser can open.
  const name = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${bound.port}`;
}

async function drain(app: App): Promise<void> {
  // A connection that was busy when closing began would otherwise stay open for its keep-alive.
  const closingIdle = setInterval(() => app.server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => app.server.closeAllConnections(), drainMs);
  await app.close();
  clearInterval(closingIdle);
  clearTimeout(deadline);
}
