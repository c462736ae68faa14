/**
 * Gathers what arrives under one key in a turn of the event loop, and sends it on together. Nothing
 * waits for a group to fill, and a full one leaves at once.
 */
export class Groups<Item> {
  readonly #maxSize: number;
  readonly #send: (items: Item[], key: string) => void;
  #open = new Map<string, Item[]>();

  constructor(maxSize: number, send: (items: Item[], key: string) => void) {
    this.#maxSize = maxSize;
    this.#send = send;
  }

  add(item: Item, key = ""): void {
    // This runs once the callbacks and promises that are ready now have all run.
    if (this.#open.size === 0) queueMicrotask(() => process.nextTick(() => this.flush()));
    const items = this.#open.get(key) ?? [];
    if (items.push(item) === 1) this.#open.set(key, items);
    if (items.length < this.#maxSize) return;
    this.#open.delete(key);
    this.#send(items, key);
  }

  flush(): void {
    const open = this.#open;
    // V8 would keep a cleared map's items until a full collection.
    this.#open = new Map();
    for (const [key, items] of open) this.#send(items, key);
  }
}

/** Turns a call for many inputs, with an output for each, into a call for one that is made in groups. */
export function grouped<Input, Output>(
  maxSize: number,
  run: (inputs: Input[], key: string) => Promise<readonly Output[]>,
): (input: Input, key?: string) => Promise<Output> {
  type Call = { input: Input; resolve(output: Output): void; reject(error: unknown): void };
  const groups = new Groups<Call>(maxSize, async (calls, key) => {
    try {
      const inputs = calls.map(({ input }) => input);
      const outputs = await run(inputs, key);
      for (const [index, { resolve }] of calls.entries()) resolve(outputs[index] as Output);
    } catch (error) {
      for (const { reject } of calls) reject(error);
    }
  });
  return (input, key) =>
    new Promise((resolve, reject) => groups.add({ input, resolve, reject }, key));
}
