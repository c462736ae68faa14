import type { CalendarEvent } from "../calendar.ts";

export type Fact = readonly [label: string, value: string];

/** Something that is shown at a door, such as a ticket. */
export interface Pass {
  /** What its QR code holds. */
  readonly code: string;
  /** The same, for someone to read out or type. */
  readonly printedCode: string;
  /** Its place among the others, such as "Ticket 1 of 2". */
  readonly caption: string;
  readonly facts: readonly Fact[];
  /** The small print by which the shop can find it. */
  readonly reference: string;
}

/** One person's passes in one order, worded in their language. All of it is plain text. */
export interface Passes {
  /** Of its files, with no extension. */
  readonly fileName: string;
  readonly title: string;
  readonly subtitle: string;
  /** What holds for all of them. */
  readonly facts: readonly Fact[];
  /** How to use them. */
  readonly advice: string;
  /** For a reader who may never have used the shop: a text message then has the codes, after these words. */
  readonly beforeCodes: string | undefined;
  readonly event: Omit<CalendarEvent, "url"> | undefined;
  readonly each: readonly Pass[];
}
