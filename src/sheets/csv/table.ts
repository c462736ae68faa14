import { collectLines } from "../collect-lines.ts";
import { FileFault } from "../faults.ts";
import { findHeader, headerSearchLines } from "../header.ts";
import type { Columns, ReadOptions } from "../sheet.ts";
import type { Line, Table } from "../table.ts";
import { decode } from "./decode.ts";
import { csvLines } from "./lines.ts";

const separators = [",", ";", "\t", "|"];

// Excel obeys this line and hides it, so it has no row number.
const separatorLine = /^"?sep=([^\r\n"])"?[,;\t ]*(?:\r\n|\n|\r)/i;

const sampleLength = 64 * 1024;

export async function readTable(
  bytes: Buffer,
  columns: Columns,
  options: ReadOptions,
): Promise<Table> {
  const { text: whole, encoding } = await decode(bytes, options);
  const declared = separatorLine.exec(whole);
  const text = whole.slice(declared?.[0].length);
  const separator = declared?.[1] ?? (await findSeparator(text.slice(0, sampleLength), columns));
  return { lines: await collectLines(csvLines(text, separator), options), separator, encoding };
}

/** Picks the separator under which the header names most columns. Commas in prices would skew a plain count. */
async function findSeparator(sample: string, columns: Columns): Promise<string> {
  let best = { separator: ",", score: 0 };
  for (const separator of separators) {
    const lines: Line[] = [];
    try {
      for await (const batch of csvLines(sample, separator)) {
        if (lines.push(...batch) >= headerSearchLines) break;
      }
    } catch (error) {
      // The wrong separator makes quotes look misplaced. A real fault is met again in the reading.
      if (!(error instanceof FileFault)) throw error;
    }
    const score = findHeader(lines, columns)?.score ?? 0;
    if (score > best.score) best = { separator, score };
  }
  return best.separator;
}
