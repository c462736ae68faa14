import { Loaded } from "./loaded.ts";
import type { RowChange } from "./records.ts";

export interface Standing {
  readonly name: string;
  readonly value: object;
}

/**
 * Running totals that a kind keeps by name, such as one person's unfinished tasks. They spare a
 * batch from counting someone's whole past.
 */
export class Standings extends Loaded<Standing> {
  readonly changed = new Map<string, RowChange<Standing>>();

  put(standing: Standing): void {
    const { name } = standing;
    const { before } = this.changed.get(name) ?? { before: this.find(name) };
    this.changed.set(name, { before, after: standing });
    this.set(name, standing);
  }
}
