import type { Live } from "./live.ts";
import type { Requests } from "./requests.ts";
import type { Answer, Item, Problem, Result } from "./types.ts";

export interface Hall {
  readonly tasks: readonly Item[];
  readonly hasMore: boolean;
}

export interface HallOptions {
  readonly tag?: string | undefined;
}

const pageSize = 20;
const maxShown = 1000;
/** Longer than the answer is cached for, so the read after a change is sure to show it. */
const settleMs = 1100;

/** A board's open tasks, newest first, read again whenever the board says that they have changed. */
export class HallWatch {
  readonly #read: (limit: number) => Promise<Result<Answer<"listItems">>>;
  readonly #listener: (result: Result<Hall>) => void;
  readonly #stopWatching: () => void;
  #hall: Hall | undefined;
  #limit = pageSize;
  #readsOwed = 0;
  #lastRead = 0;
  #shownRead = 0;
  #version: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStopped = false;

  constructor(
    requests: Requests,
    live: Live,
    id: string,
    { tag }: HallOptions,
    listener: (result: Result<Hall>) => void,
  ) {
    this.#read = (limit) =>
      requests.send({
        method: "GET",
        route: "/v1/campaigns/{id}/items",
        path: { id },
        query: { tag, limit },
      });
    this.#listener = listener;
    this.#refresh();
    this.#stopWatching = live.watchCampaign(id, (result) => {
      const version = result.ok ? result.data.board?.hallVersion : undefined;
      if (version === this.#version) return;
      this.#version = version;
      this.#refresh();
    });
  }

  /** Shows another page. */
  more(): Promise<void> {
    this.#limit = Math.min(this.#limit + pageSize, maxShown);
    return this.#load();
  }

  /** Takes a task off at once, as after a 410. It is back with the next read if it is open again. */
  drop(key: string): void {
    if (this.#hall)
      this.#show({ ...this.#hall, tasks: this.#hall.tasks.filter((task) => task.key !== key) });
    this.#readsOwed = Math.max(this.#readsOwed, 1);
    this.#timer ??= setTimeout(() => this.#step(), settleMs);
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#stopWatching();
  }

  /** The first read may come from a cache that is older than the news, so there are two. */
  #refresh(): void {
    this.#readsOwed = 2;
    if (this.#timer === undefined) this.#step();
  }

  #step(): void {
    this.#timer = undefined;
    if (this.#readsOwed === 0 || this.#isStopped) return;
    this.#readsOwed -= 1;
    this.#timer = setTimeout(() => this.#step(), settleMs);
    void this.#load();
  }

  async #load(): Promise<void> {
    const read = ++this.#lastRead;
    const result = await this.#read(this.#limit);
    if (this.#isStopped || read < this.#shownRead) return;
    this.#shownRead = read;
    if (!result.ok) return this.#fail(result.problem);
    const { data, nextCursor } = result.data;
    this.#show({
      tasks: data.filter(({ available }) => available > 0),
      hasMore: nextCursor !== null && this.#limit < maxShown,
    });
  }

  #fail(problem: Problem): void {
    // Once the board may be seen again, its watch gives a version, and that starts a read.
    if (problem.status === 401 || problem.status === 403) this.#hall = undefined;
    else if (problem.status !== 404 && problem.status !== 400) this.#refresh();
    if (!this.#hall) this.#listener({ ok: false, problem });
  }

  #show(hall: Hall): void {
    if (JSON.stringify(hall) === JSON.stringify(this.#hall)) return;
    this.#hall = hall;
    this.#listener({ ok: true, data: hall });
  }
}
