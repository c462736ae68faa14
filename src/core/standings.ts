import type { Change } from "./change.ts";
import type { State } from "./rule.ts";

/**
 * A running total under a name, such as one person's unfinished tasks. It spares a batch from
 * counting someone's whole past.
 */
export interface Standing {
  readonly name: string;
  readonly value: object;
}

/** The counters whose names begin with one prefix, and the type of their values. */
export class StandingSet<Value extends object> {
  readonly prefix: string;
  readonly #initial: Value;

  constructor(prefix: string, initial: Value) {
    this.prefix = prefix;
    this.#initial = initial;
  }

  need({ standings }: State, key: string): void {
    standings.want(this.prefix + key);
  }

  read({ standings }: State, key: string): Value {
    return this.valueOf(standings.find(this.prefix + key));
  }

  valueOf(standing: Standing | undefined): Value {
    return (standing?.value as Value | undefined) ?? this.#initial;
  }

  save(key: string, value: Value): Change {
    return { type: "standing", standing: { name: this.prefix + key, value } };
  }
}
