/** The types of what a kind keeps in the shared rows, and of its own tables in a batch. */
export interface KindTypes {
  /** A campaign's `rules`, which operators set. */
  readonly rules: object;
  /** A campaign's `details`: the kind's own state. */
  readonly details: object;
  readonly item: object;
  readonly order: object;
  readonly tables: object;
}
