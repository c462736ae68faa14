import { type MessagePort, Worker } from "node:worker_threads";
import { forwardLog } from "../runtime/log.ts";
import { connect, type Remote } from "../runtime/threads.ts";

/** What every thread offers. */
export interface Stoppable {
  /** Finishes its work, and closes its connections. */
  stop(): Promise<void>;
  exit(): void;
}

/** One of the programs in this folder, running on a thread. Its death is the node's. */
export class Thread<Offers extends object> {
  readonly calls: Remote<Offers & Stoppable>;
  readonly #exited: Promise<void>;
  #isStopping = false;

  constructor(name: string, workerData: object, ports: MessagePort[], own: object = {}) {
    const worker = new Worker(new URL(`./${name}.js`, import.meta.url), {
      workerData,
      transferList: ports,
      stdout: true,
      // The default costs 48 MB a thread, and little of what these make lives long.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    forwardLog(worker.stdout);
    this.calls = connect<Offers & Stoppable>(worker, own, ["exit"]);
    // An error in the thread has no listener, so it is thrown here too.
    this.#exited = new Promise((resolve) =>
      worker.once("exit", () => {
        if (!this.#isStopping) throw new Error(`The ${name} has ended.`);
        resolve();
      }),
    );
  }

  async stop(): Promise<void> {
    await this.calls.stop();
    this.#isStopping = true;
    // It ends itself, which sends on what is left of its log.
    await Promise.all([this.calls.exit(), this.#exited]);
  }
}
