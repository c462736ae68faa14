import type { CellFault } from "./faults.ts";

/** A workbook's number, with the format it is shown in. */
export interface NumberCell {
  readonly number: number;
  readonly format: string;
}

/** A workbook's date, as `2027-01-05T09:30:00`. It has no time zone. */
export interface DateCell {
  readonly date: string;
}

export type Cell = string | NumberCell | DateCell | CellFault;

export interface Line {
  /** As the spreadsheet numbers it, from 1. */
  readonly row: number;
  /** By position from 0, without the empty ones: a far-off cell costs no more than a near one. */
  readonly cells: Map<number, Cell>;
  /** In CSV, how many cells were written, empty ones included. */
  readonly width?: number;
}

/** What CSV and xlsx both come down to. */
export interface Table {
  /** Only those that hold something. */
  readonly lines: readonly Line[];
  /** CSV alone has these two. */
  readonly separator?: string;
  readonly encoding?: string;
}

const visible = /[^\s\u200b-\u200f\u202a-\u202e\u2060]/;

/** Also drops the invisible marks that come along with text pasted from pages and chats. */
export function trimCell(text: string): string {
  const start = text.search(visible);
  if (start < 0) return "";
  let end = text.length;
  while (!visible.test(text.charAt(end - 1))) end -= 1;
  return text.slice(start, end);
}

export function columnLetters(position: number): string {
  const last = String.fromCharCode(65 + (position % 26));
  return position < 26 ? last : columnLetters(Math.floor(position / 26) - 1) + last;
}
