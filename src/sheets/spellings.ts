/** Finds names that differ from an earlier one only in case, spaces, width, or what `plainer` drops. */
export class Spellings {
  readonly #first = new Map<string, string>();
  readonly #folded = new Map<string, string>();
  readonly #plainer: (folded: string) => string;

  constructor(plainer: (folded: string) => string) {
    this.#plainer = plainer;
  }

  rivalOf(scope: string, name: string): string | undefined {
    const folded =
      this.#folded.get(name) ??
      this.#plainer(name.normalize("NFKC").toLowerCase().replace(/\s/g, ""));
    this.#folded.set(name, folded);
    const first = this.#first.get(`${scope}\0${folded}`);
    if (first === undefined) this.#first.set(`${scope}\0${folded}`, name);
    return first === name ? undefined : first;
  }
}
