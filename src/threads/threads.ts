import { MessageChannel, type MessagePort } from "node:worker_threads";
import type { WriterListener } from "../engine/batch.ts";
import type { Engine } from "../engine/engine.ts";
import { remoteWriter, serveWriter } from "../engine/writer/remote-writer.ts";
import type { Writer } from "../engine/writer/writer.ts";
import type { Foundation, NodeSettings } from "../http/services.ts";
import type { BackgroundData, BackgroundNode, MainOffers } from "./background-node.ts";
import { openWriter } from "./open-writer.ts";
import type { ThreadData, ThreadPlan } from "./plan.ts";
import { Thread } from "./thread.ts";

/** The threads of a node besides its main one. Without a plan there are none. */
export class Threads {
  readonly #settings: NodeSettings;
  readonly #plan: ThreadPlan | undefined;
  readonly #fromMain = new MessageChannel();
  readonly #fromBackground = new MessageChannel();
  readonly #writer: Thread<object> | undefined;
  #background: Thread<BackgroundNode> | undefined;

  constructor(settings: NodeSettings, plan: ThreadPlan | undefined) {
    this.#settings = settings;
    this.#plan = plan;
    if (!plan?.writer) return;
    const [port, backgroundPort] = [this.#fromMain.port2, this.#fromBackground.port2];
    const data: ThreadData & { port: MessagePort } = {
      settings,
      shares: plan.writer,
      backgroundPort,
      port,
    };
    this.#writer = new Thread("writer-thread", data, [port, backgroundPort]);
  }

  /** `here` is used if the writer has no thread of its own. */
  openWriter(
    here: Omit<Parameters<typeof openWriter>[0], "settings">,
    listener: WriterListener,
  ): Writer {
    const context = { ...here, settings: this.#settings };
    if (this.#writer) return remoteWriter(this.#fromMain.port1, listener);
    if (this.#plan)
      return openWriter({ ...context, backgroundPort: this.#fromBackground.port2 }, listener);
    // Commands are copied all the same, so that one which could not cross threads fails here too.
    serveWriter(this.#fromMain.port2, (remote) => openWriter(context, remote));
    return remoteWriter(this.#fromMain.port1, listener);
  }

  /** Starts the background thread on its first call. */
  background({ secrets, engine }: Foundation): Thread<BackgroundNode> {
    const backgroundPort = this.#fromBackground.port1;
    const { installationId } = engine;
    const shares = (this.#plan as ThreadPlan).background;
    const data: BackgroundData = {
      settings: this.#settings,
      secrets,
      installationId,
      shares,
      backgroundPort,
    };
    this.#background ??= new Thread("background-thread", data, [backgroundPort], offersOf(engine));
    return this.#background;
  }

  async stopBackground(): Promise<void> {
    await this.#background?.stop();
  }

  async stopWriter(): Promise<void> {
    await this.#writer?.stop();
    this.#fromMain.port1.close();
    this.#fromBackground.port2.close();
  }
}

function offersOf(engine: Engine): MainOffers {
  return {
    refresh: (campaignId) => engine.refresh(campaignId),
    reloadGate: (campaignId) => engine.reloadGate(campaignId),
    countAuditError: () => void engine.measures.emit("auditError"),
  };
}
