import { type MessagePort, Worker } from "node:worker_threads";
import { forwardLog } from "../runtime/log.ts";
import { connect, type Remote } from "../runtime/threads.ts";

/** What every thread offers. */
export interface Stoppable {
  /** Finishes its work, and closes its connections. */
  stop(): Promise<void>;
  exit(): void;
}

interface Options {
  /** What the thread may ask of this one. */
  readonly own?: object;
  /** Without it, the thread's death is the node's. */
  readonly onDeath?: ((error: Error) => void) | undefined;
}

/** One of the programs in this folder, running on a thread. */
export class Thread<Offers extends object> {
  readonly calls: Remote<Offers & Stoppable>;
  readonly #exited: Promise<void>;
  #isStopping = false;

  constructor(
    name: string,
    workerData: object,
    ports: MessagePort[],
    { own = {}, onDeath }: Options = {},
  ) {
    const worker = new Worker(new URL(`./${name}.js`, import.meta.url), {
      workerData,
      transferList: ports,
      stdout: true,
      // The default costs 48 MB a thread, and little of what these make lives long.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    forwardLog(worker.stdout);
    const calls = connect<Offers & Stoppable>(worker, own, ["exit"]);
    this.calls = calls;
    let failure: Error | undefined;
    worker.on("error", (error: Error) => (failure = error));
    this.#exited = new Promise((resolve) =>
      worker.once("exit", () => {
        resolve();
        if (this.#isStopping) return;
        const error = failure ?? new Error(`The ${name} has ended.`);
        if (!onDeath) throw error;
        calls.$close(error);
        onDeath(error);
      }),
    );
  }

  /** It may also die while it is stopping. */
  stop(): Promise<void> {
    return Promise.race([this.#exited, this.#stopInOrder()]);
  }

  async #stopInOrder(): Promise<void> {
    await this.calls.stop();
    this.#isStopping = true;
    // It ends itself, which sends on what is left of its log.
    await Promise.all([this.calls.exit(), this.#exited]);
  }
}
