import { collectLines, firstLines } from "../collect-lines.ts";
import { FileFault, quote } from "../faults.ts";
import { findHeader } from "../header.ts";
import type { Columns, ReadOptions } from "../sheet.ts";
import type { Table } from "../table.ts";
import { worksheetLines } from "./lines.ts";
import { fillMergedCells } from "./merged-cells.ts";
import { openWorkbook, type Workbook, type Worksheet } from "./workbook.ts";

/** Streams the sheet. docs/spreadsheets.md says why no library does this. */
export async function readTable(
  bytes: Buffer,
  columns: Columns,
  options: ReadOptions,
): Promise<Table> {
  const workbook = await openWorkbook(bytes);
  const sheet =
    options.sheet === undefined
      ? await sheetWithHeader(workbook, columns)
      : sheetNamed(workbook, options.sheet);
  const merged: string[] = [];
  const batches = worksheetLines(workbook, sheet, (range) => merged.push(range));
  const lines = await collectLines(batches, options);
  fillMergedCells(lines, merged, workbook.archive);
  return { lines };
}

function sheetNamed({ sheets }: Workbook, wanted: string): Worksheet {
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  if (sheet) return sheet;
  throw new FileFault(`The workbook has no sheet ${quote(wanted)}. It has ${names(sheets)}.`);
}

/** Where none has a whole header, the nearest, so that the refusal can say what it lacks. */
async function sheetWithHeader(workbook: Workbook, columns: Columns): Promise<Worksheet> {
  const visible = workbook.sheets.filter(({ isHidden }) => !isHidden);
  const [first] = visible;
  if (!first) throw new FileFault("Every sheet is hidden. Choose one with `sheet`.");
  if (visible.length === 1) return first;
  const complete: Worksheet[] = [];
  let nearest = { sheet: first, score: -1 };
  for (const sheet of visible) {
    const lines = await firstLines(worksheetLines(workbook, sheet));
    if (lines.length === 0) continue;
    const header = findHeader(lines, columns);
    const score = header?.score ?? 0;
    if (header?.missing.length === 0) complete.push(sheet);
    if (score > nearest.score) nearest = { sheet, score };
  }
  if (complete.length <= 1) return complete[0] ?? nearest.sheet;
  throw new FileFault(
    `Several sheets have these columns: ${names(complete)}. Choose one with \`sheet\`.`,
  );
}

function names(sheets: readonly Worksheet[]): string {
  return sheets.map(({ name }) => quote(name)).join(", ");
}
