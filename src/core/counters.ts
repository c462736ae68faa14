import type { Change } from "./change.ts";
import type { State } from "./rule.ts";

/**
 * A running total under a name, such as one person's unpaid holds. It spares a batch from
 * counting someone's whole past.
 */
export interface Counter {
  readonly name: string;
  readonly value: object;
}

export interface CounterQuery {
  readonly prefix: string;
  /** The name of the last counter on the page before, or else the prefix. */
  readonly after: string;
  readonly limit: number;
}

/** The counters whose names begin with one prefix, and the type of their values. */
export class CounterSet<Value extends object> {
  readonly prefix: string;
  readonly #initial: Value;

  constructor(prefix: string, initial: Value) {
    this.prefix = prefix;
    this.#initial = initial;
  }

  need({ counters }: State, key: string): void {
    counters.want(this.prefix + key);
  }

  read({ counters }: State, key: string): Value {
    return this.valueOf(counters.find(this.prefix + key));
  }

  valueOf(counter: Counter | undefined): Value {
    return (counter?.value as Value | undefined) ?? this.#initial;
  }

  save(key: string, value: Value): Change {
    return { type: "counter", counter: { name: this.prefix + key, value } };
  }
}
