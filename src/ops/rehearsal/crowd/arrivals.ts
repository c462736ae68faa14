import type { Plan } from "../figures.ts";
import { pause } from "./calls.ts";
import type { Request } from "./connections.ts";
import { get, type Shopper } from "./shoppers.ts";
import type { Script, Stage } from "./stage.ts";

// These bound the generator's memory. Someone who only waits in line needs far less of it.
const maxUnderWay = 10_000;
const maxInLine = 100_000;

const lookEveryMs = 5;
const publicPaths = ["/v1/shop", "/v1/time"];

/** Lets shoppers in by the clock, and not as answers come, so that a slow server meets the same crowd. */
export class Arrivals {
  arrived = 0;
  left = 0;
  wasHeldBack = false;
  readonly #stage: Stage;
  readonly #script: Script;
  readonly #copyPaths: string[];

  constructor(stage: Stage, script: Script) {
    const under = (path: string): string => `/v1/campaigns/${stage.copy.id}${path}`;
    this.#stage = stage;
    this.#script = script;
    this.#copyPaths = ["", ...script.reads].map(under);
  }

  /** Resolves when the last shopper has left, or the signal has come. */
  async run({ shoppers, seconds }: Plan, signal: AbortSignal): Promise<void> {
    const { startedAt } = this.#stage.tally;
    const nextDueAt = (): number => startedAt + (this.arrived * seconds * 1000) / shoppers;
    const failures: unknown[] = [];
    while (this.left < shoppers && !signal.aborted) {
      const now = performance.now();
      while (this.arrived < shoppers && nextDueAt() <= now && this.#hasRoom()) {
        this.#visit(nextDueAt()).catch((error: unknown) => failures.push(error));
        this.arrived += 1;
      }
      await pause(lookEveryMs);
      if (failures.length > 0) throw failures[0];
    }
    await this.#script.finish?.(signal);
  }

  #hasRoom(): boolean {
    const inLine = this.#stage.line?.length ?? 0;
    const hasRoom = this.arrived - this.left - inLine < maxUnderWay && inLine < maxInLine;
    this.wasHeldBack ||= !hasRoom;
    return hasRoom;
  }

  async #visit(dueAt: number): Promise<void> {
    const { shopper, act } = this.#script.next();
    await this.#readPage(shopper, dueAt);
    await act();
    this.left += 1;
  }

  #readPage(shopper: Shopper, dueAt: number): Promise<unknown> {
    const read = (request: Request): Promise<unknown> =>
      this.#stage.calls.make("read", { ...request, ignoresBody: true }, dueAt);
    return Promise.all([
      ...publicPaths.map((path) => read({ method: "GET", path })),
      ...this.#copyPaths.map((path) => read(get(path, shopper))),
    ]);
  }
}
