import type { AddressInfo } from "node:net";
import { LocalWaitingRoomStore } from "../access/fairness/memory/local-waiting-room-store.ts";
import { startBackgroundWork } from "../background.ts";
import { createServices } from "../create-services.ts";
import { Engine, type EngineOptions } from "../engine/engine.ts";
import { EventBus } from "../engine/live/event-bus.ts";
import type { Writer } from "../engine/writer/writer.ts";
import type { App } from "../http/create-app.ts";
import type { Services } from "../http/services.ts";
import { kinds } from "../kinds/index.ts";
import type { Secrets } from "../runtime/config/secrets.ts";
import { createLog } from "../runtime/log.ts";
import { startRoutine } from "../runtime/routine.ts";
import { connect, type Remote } from "../runtime/threads.ts";
import { chooseDialect } from "../store/dialects/choose-dialect.ts";
import { Store } from "../store/store.ts";
import type { ThreadData } from "./plan.ts";

export interface BackgroundData extends ThreadData {
  readonly secrets: Secrets;
  readonly installationId: string;
}

export interface BackgroundNode {
  /** Begins to take long requests, and answers the loopback port that it takes them on. */
  listen(): Promise<number>;
  stop(): Promise<void>;
}

/** What the main thread does for this one. */
export interface MainOffers extends Pick<Engine, "refresh" | "reloadGate"> {
  countAuditError(): void;
}

/** It is never started: the timers, the caches that matter and the gate are the main thread's. */
class BackgroundEngine extends Engine {
  readonly #main: Remote<MainOffers>;

  constructor(options: EngineOptions, main: Remote<MainOffers>) {
    super(options);
    this.#main = main;
    this.measures.on("auditError", main.countAuditError);
  }

  override refresh(campaignId: string): Promise<void> {
    this.catalogue.drop(campaignId);
    return this.#main.refresh(campaignId);
  }

  override reloadGate(campaignId: string): Promise<void> {
    return this.#main.reloadGate(campaignId);
  }
}

export async function startBackgroundNode(
  { settings, secrets, installationId, shares, backgroundPort }: BackgroundData,
  main: Remote<MainOffers>,
): Promise<BackgroundNode> {
  const log = createLog(settings.logLevel);
  const store = new Store(chooseDialect(settings), shares);
  const engine = new BackgroundEngine(
    {
      ...{ store, kinds, installationId, log, redis: undefined, isWorker: false },
      eventBus: new EventBus(),
      openWriter: () => connect<Writer>(backgroundPort, {}),
    },
    main,
  );
  const { clock } = engine;
  // A failure is reported by the routine that follows.
  await clock.synchronise().catch(() => {});
  const foundation = { settings, secrets, engine, kinds, log };
  const services = await createServices(foundation, new LocalWaitingRoomStore());
  const routines = [
    startRoutine({ name: "reading the clock in the background", pauseMs: 1000, log }, () =>
      clock.synchronise(),
    ),
    ...(settings.role !== "api" ? [startBackgroundWork(services, kinds)] : []),
  ];
  let listening: Promise<App> | undefined;
  return {
    async listen(): Promise<number> {
      listening ??= listenOnLoopback(services).catch((error: unknown) => {
        listening = undefined;
        throw error;
      });
      return ((await listening).server.address() as AddressInfo).port;
    },
    async stop(): Promise<void> {
      // The main thread has drained, so nobody is waiting for what is left.
      const app = await listening?.catch(() => undefined);
      app?.server.closeAllConnections();
      await Promise.all([app?.close(), ...routines.map((routine) => routine.stop())]);
      await store.close();
    },
  };
}

async function listenOnLoopback(services: Services): Promise<App> {
  const { createLongRequestApp } = await import("../http/long-request-app.ts");
  const app = await createLongRequestApp(services);
  await app.listen({ host: "127.0.0.1", port: 0 });
  return app;
}
