import type { Wait } from "./requests.ts";

/** The part of `AbortSignal` that the SDK uses, since mini-programs have none of their own. */
interface Signal {
  readonly aborted: boolean;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

export interface WaitOptions {
  /** Called before each wait. `pending` means "in line", and `pass_required` "in the waiting room". */
  readonly onWait?: (wait: Wait) => void;
  /** Ends a wait for a pass, a solution or a rate limit. A request that has been sent still gets its answer. */
  readonly signal?: Signal;
}

/** The callers who share one call. It is given up only once all of them have aborted. */
export class Waiters {
  readonly #callers: WaitOptions[] = [];
  readonly #listeners: ((wait: Wait) => void)[] = [];

  add(caller: WaitOptions): this {
    this.#callers.push(caller);
    if (caller.onWait) this.listen(caller.onWait);
    return this;
  }

  listen(listener: (wait: Wait) => void): void {
    this.#listeners.push(listener);
  }

  tell(wait: Wait): void {
    for (const listener of this.#listeners) listener(wait);
  }

  get haveLeft(): boolean {
    return this.#callers.length > 0 && this.#callers.every(({ signal }) => signal?.aborted);
  }

  /** Calls back when one of the present callers aborts. Returns an undo. */
  onAbort(listener: () => void): () => void {
    const signals = this.#callers.map(({ signal }) => signal);
    for (const signal of signals) signal?.addEventListener("abort", listener);
    return () => {
      for (const signal of signals) signal?.removeEventListener("abort", listener);
    };
  }
}
