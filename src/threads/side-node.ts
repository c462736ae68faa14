import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { LocalWaitingRoomStore } from "../access/fairness/memory/local-waiting-room-store.ts";
import { createServices } from "../create-services.ts";
import { Engine, type EngineOptions } from "../engine/engine.ts";
import { EventBus } from "../engine/live/event-bus.ts";
import type { Writer } from "../engine/writer/writer.ts";
import type { Services } from "../http/services.ts";
import { kinds } from "../kinds/index.ts";
import type { Secrets } from "../runtime/config/secrets.ts";
import { createLog } from "../runtime/log.ts";
import { type Routine, startRoutine } from "../runtime/routine.ts";
import { connect, lowerPriority, type Remote } from "../runtime/threads.ts";
import { chooseDialect } from "../store/dialects/choose-dialect.ts";
import { Store } from "../store/store.ts";
import type { ThreadData } from "./plan.ts";
import type { Stoppable } from "./thread.ts";

export interface SideData extends ThreadData {
  readonly secrets: Secrets;
  readonly installationId: string;
  readonly writerPort: MessagePort;
}

/** What the main thread does for this one. */
export interface MainOffers extends Pick<Engine, "refresh" | "reloadGate"> {
  countAuditError(): void;
}

/** It is never started: the timers, the caches that matter and the gate are the main thread's. */
class SideEngine extends Engine {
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

/**
 * Makes the calling thread one that works with the CPU that the sale leaves. `start` begins its work, and
 * `offers` is what the main thread may ask of it besides stopping.
 */
export function runSideNode<Work extends Routine>(
  start: (services: Services) => Work | Promise<Work>,
  offers: (work: Promise<Work>) => object = () => ({}),
): void {
  // Not the lowest, since these threads take locks that a sale may wait for.
  lowerPriority(10);
  const { settings, secrets, installationId, shares, writerPort }: SideData = workerData;
  const log = createLog(settings.logLevel);
  const store = new Store(chooseDialect(settings), shares);
  let clockReading: Routine | undefined;

  async function startWork(main: Remote<MainOffers>): Promise<Work> {
    const engine = new SideEngine(
      {
        ...{ store, kinds, installationId, log, redis: undefined, isWorker: false },
        eventBus: new EventBus(),
        openWriter: () => connect<Writer>(writerPort, {}),
      },
      main,
    );
    const readClock = (): Promise<void> => engine.clock.synchronise();
    // A failure is reported by the routine that follows.
    await readClock().catch(() => {});
    const reading = { name: "reading the clock in the background", pauseMs: 1000, log };
    clockReading = startRoutine(reading, readClock);
    const foundation = { settings, secrets, engine, kinds, log };
    return start(await createServices(foundation, new LocalWaitingRoomStore()));
  }

  const own: Stoppable = {
    async stop(): Promise<void> {
      await (await work).stop();
      await clockReading?.stop();
      await store.close();
    },
    exit: () => process.exit(),
  };
  const work = startWork(connect<MainOffers>(parentPort as MessagePort, own));
  Object.assign(own, offers(work));
  // A failed start ends the thread, even if a call that waits for it has taken the error.
  work.catch((error: unknown) => {
    throw error;
  });
}
