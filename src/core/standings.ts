/**
 * A running total that a kind keeps by name, such as one person's unfinished tasks. It spares a
 * batch from counting someone's whole past.
 */
export interface Standing {
  readonly name: string;
  readonly value: object;
}
