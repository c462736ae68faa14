import type { Line } from "../table.ts";
import type { Archive } from "./archive.ts";
import { parseReference } from "./lines.ts";

/** About what a cell takes up when it is written out. */
const cellBytes = 32;

/** A cell merged down several rows is stored in the first alone, but is seen to belong to all. */
export function fillMergedCells(
  lines: readonly Line[],
  ranges: readonly string[],
  archive: Archive,
): void {
  if (ranges.length === 0) return;
  const indexByRow = new Map(lines.map(({ row }, index) => [row, index]));
  for (const range of ranges) {
    const [first = "", last = first] = range.split(":");
    const { row, position } = parseReference(first);
    const lastRow = parseReference(last).row;
    const top = indexByRow.get(row) ?? -1;
    const cell = lines[top]?.cells.get(position);
    if (cell === undefined) continue;
    for (let index = top + 1; (lines[index]?.row ?? Number.NaN) <= lastRow; index += 1) {
      archive.count(cellBytes + (typeof cell === "string" ? cell.length : 0));
      lines[index]?.cells.set(position, cell);
    }
  }
}
