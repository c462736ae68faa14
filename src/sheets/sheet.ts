import type { FieldError } from "../core/refusal.ts";

interface Values {
  /** Trimmed. `max` counts code points. */
  text: string;
  /** Text that a spreadsheet may have mistaken for a number, such as a tracking number. */
  identifier: string;
  integer: number;
  decimal: number;
  /** 13 is 13%. */
  percent: number;
  yesOrNo: "yes" | "no";
  /** Written in major units, and read as minor units. `min` and `max` are in minor units. */
  money: number;
  /** Written in the campaign's time zone unless it has an offset, and read as epoch milliseconds. */
  time: number;
}

export interface Column {
  readonly type: keyof Values;
  /** What people call it, besides its own name. The first is Chinese, and heads that template. */
  readonly headers: readonly [string, ...string[]];
  readonly isRequired?: true;
  /** A word that people put after the number, such as 号. */
  readonly counterWord?: RegExp;
  /** Text that is kept as it is in place of a number, such as seat 12A. */
  readonly orText?: RegExp;
  /** Several columns may name it, as Sector and Block do. Their texts are joined by a space. */
  readonly isJoined?: true;
  /** A header that lacks that column means it by this one, as Product may head the names. */
  readonly standsInFor?: string;
  readonly min?: number;
  readonly max: number;
  /** For the template. */
  readonly example: string;
}

/** By name, which also heads the English template. */
export type Columns = Readonly<Record<string, Column>>;

export type Row<Layout extends Columns = Columns> = {
  /** As the spreadsheet numbers it, from 1. */
  readonly line: number;
} & {
  readonly [Name in keyof Layout]:
    | Values[Layout[Name]["type"]]
    | (Layout[Name] extends { orText: RegExp } ? string : never)
    | (Layout[Name] extends { isRequired: true } ? never : undefined);
};

export interface Sheet<Layout extends Columns = Columns> {
  /** Only those in which every cell could be read. */
  readonly rows: readonly Row<Layout>[];
  /** Each has its `row`, and the column's name as its `field`. */
  readonly errors: readonly FieldError[];
  /** Headers that name no column. */
  readonly ignoredHeaders: readonly string[];
  /** What a CSV file was read as. */
  readonly encoding?: string | undefined;
}

export interface ReadOptions {
  readonly currency: string;
  readonly timeZone: string;
  readonly maxRows: number;
  /** For a CSV file that is neither Unicode nor in the region's usual encoding. */
  readonly encoding?: string | undefined;
  /** For a workbook with several sheets. */
  readonly sheet?: string | undefined;
  readonly onProgress?: (rowsRead: number) => void;
}

export const maxFileBytes = 20 * 1024 * 1024;
export const maxUnzippedBytes = 100 * 1024 * 1024;
