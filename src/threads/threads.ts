import { MessageChannel } from "node:worker_threads";
import type { WriterListener } from "../engine/batch.ts";
import type { Engine } from "../engine/engine.ts";
import { remoteWriter, serveWriter } from "../engine/writer/remote-writer.ts";
import type { Writer } from "../engine/writer/writer.ts";
import type { Foundation, NodeSettings } from "../http/services.ts";
import type { PoolShares } from "../store/store.ts";
import { openWriter } from "./open-writer.ts";
import type { ThreadPlan, WriterData } from "./plan.ts";
import { type PoolOffers, ThreadPool } from "./pool.ts";
import type { MainOffers, SideData } from "./side-node.ts";
import { Thread } from "./thread.ts";

/** The threads of a node besides its main one. Without a plan there are none. */
export class Threads {
  readonly #settings: NodeSettings;
  readonly #plan: ThreadPlan | undefined;
  readonly #fromMain = new MessageChannel();
  readonly #newPorts = new MessageChannel();
  readonly #writer: Thread<object> | undefined;
  readonly #sides: { stop(): Promise<void> }[] = [];

  constructor(settings: NodeSettings, plan: ThreadPlan | undefined) {
    this.#settings = settings;
    this.#plan = plan;
    if (!plan?.writer) return;
    const [port, newPorts] = [this.#fromMain.port2, this.#newPorts.port2];
    const data: WriterData = { settings, shares: plan.writer, port, newPorts };
    this.#writer = new Thread("writer-thread", data, [port, newPorts]);
  }

  /** `here` is used if the writer has no thread of its own. */
  openWriter(
    here: Omit<Parameters<typeof openWriter>[0], "settings">,
    listener: WriterListener,
  ): Writer {
    const context = { ...here, settings: this.#settings };
    if (this.#writer) return remoteWriter(this.#fromMain.port1, listener);
    if (this.#plan) return openWriter({ ...context, newPorts: this.#newPorts.port2 }, listener);
    // Commands are copied all the same, so that one which could not cross threads fails here too.
    serveWriter(this.#fromMain.port2, (remote) => openWriter(context, remote));
    return remoteWriter(this.#fromMain.port1, listener);
  }

  startBackground(foundation: Foundation, shares: PoolShares): void {
    this.#sides.push(this.#startSide("background-thread", foundation, shares));
  }

  openPool(foundation: Foundation, shares: readonly PoolShares[]): ThreadPool {
    const pool = new ThreadPool(
      shares.map(
        (each) => (onDeath) =>
          this.#startSide<PoolOffers>("pool-thread", foundation, each, (err) => {
            foundation.log.error({ err }, "a thread for long requests failed");
            onDeath();
          }),
      ),
    );
    this.#sides.push(pool);
    return pool;
  }

  async stopSides(): Promise<void> {
    await Promise.all(this.#sides.map((side) => side.stop()));
  }

  async stopWriter(): Promise<void> {
    await this.#writer?.stop();
    this.#fromMain.port1.close();
    this.#newPorts.port1.close();
  }

  #startSide<Offers extends object>(
    name: string,
    { secrets, engine }: Foundation,
    shares: PoolShares,
    onDeath?: (error: Error) => void,
  ): Thread<Offers> {
    // Its commands can be large, so they go straight to the writer and not through this thread.
    const { port1: writerPort, port2 } = new MessageChannel();
    this.#newPorts.port1.postMessage(port2, [port2]);
    const { installationId } = engine;
    const data: SideData = {
      settings: this.#settings,
      secrets,
      installationId,
      shares,
      writerPort,
    };
    return new Thread(name, data, [writerPort], { own: offersOf(engine), onDeath });
  }
}

function offersOf(engine: Engine): MainOffers {
  return {
    refresh: (campaignId) => engine.refresh(campaignId),
    reloadGate: (campaignId) => engine.reloadGate(campaignId),
    countAuditError: () => void engine.measures.emit("auditError"),
  };
}
