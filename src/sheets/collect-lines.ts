import { tooManyRows } from "./faults.ts";
import { headerSearchLines } from "./header.ts";
import type { ReadOptions } from "./sheet.ts";
import type { Line } from "./table.ts";

const progressStep = 1000;

/** Stops a parser as soon as there are surely too many rows. `readRows` makes the exact count. */
export async function collectLines(
  batches: AsyncIterable<readonly Line[]>,
  { maxRows, onProgress }: ReadOptions,
): Promise<Line[]> {
  const lines: Line[] = [];
  for await (const batch of batches) {
    for (const line of batch) {
      lines.push(line);
      // Leaves out what may be titles, so that the count never runs ahead of the final one.
      const rows = lines.length - headerSearchLines;
      if (rows > maxRows) throw tooManyRows(maxRows);
      if (rows > 0 && rows % progressStep === 0) onProgress?.(rows);
    }
  }
  return lines;
}

/** Reads no further than the header can be. */
export async function firstLines(batches: AsyncIterable<readonly Line[]>): Promise<Line[]> {
  const lines: Line[] = [];
  for await (const batch of batches) {
    lines.push(...batch);
    if (lines.length >= headerSearchLines) break;
  }
  return lines;
}
