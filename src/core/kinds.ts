import type { Campaign } from "./campaign.ts";
import type { Rulebook } from "./kind.ts";
import { sharedCommands } from "./rules/shared-commands.ts";

/** The kinds that a node runs. Each layer sees only its own part of them. */
export class Kinds<Kind extends Rulebook = Rulebook> {
  readonly all: readonly Kind[];
  readonly #byName: ReadonlyMap<string, Kind>;
  readonly #commandNames = new Map<object, string>();

  constructor(all: readonly Kind[]) {
    this.all = all;
    this.#byName = new Map(all.map((kind) => [kind.name, kind]));
    if (this.#byName.size < all.length) throw new Error("Two kinds have the same name.");
    for (const commands of [sharedCommands, ...all.map((kind) => kind.commands)])
      for (const [name, rule] of Object.entries<object>(commands))
        this.#commandNames.set(rule, name);
  }

  of({ kind: name }: Pick<Campaign, "kind">): Kind {
    const kind = this.#byName.get(name);
    if (!kind) throw new Error(`This node does not have the kind ${JSON.stringify(name)}.`);
    return kind;
  }

  /** A command travels by name, and the campaign's kind may have a rule of its own under that name. */
  nameOf(rule: object): string {
    const name = this.#commandNames.get(rule);
    if (name === undefined) throw new Error("The rule is in no kind's commands.");
    return name;
  }
}
