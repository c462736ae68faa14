import { CsvError, parse } from "csv-parse";
import { FileFault, NoTable } from "../faults.ts";
import { type Cell, type Line, trimCell } from "../table.ts";

const chunkLength = 2048;
const maxLineLength = 256 * 1024;
/** As in Excel. Rows of bare separators are bounded by this alone. */
const maxRecords = 1_048_576;

/** Parses a little at a time. A cell of several lines is one row, as in a spreadsheet. */
export async function* csvLines(text: string, separator: string): AsyncGenerator<Line[]> {
  const batch: Line[] = [];
  let records = 0;
  const nextRow = (): number => records + parser.info.empty_lines + 1;
  const parser = parse({
    delimiter: separator,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    skip_empty_lines: true,
    trim: true,
    raw: true,
    on_record: (parsed: unknown) => {
      const { record, raw } = parsed as { record: string[]; raw: string };
      if (record.some((cell) => swallowedLines(cell, raw))) throw strayQuote(nextRow());
      const line = toLine(record, nextRow());
      if (line.cells.size > 0) batch.push(line);
      records += 1;
      return null;
    },
  });
  parser.on("error", () => {}); // Each write's callback is given the error too.

  let rowStart = 0;
  for (let start = 0; start <= text.length; ) {
    let end = start + chunkLength;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end += 1;
    const row = nextRow();
    const error = await new Promise((resolve) => {
      if (end > text.length) parser.end(text.slice(start), resolve as () => void);
      else parser.write(text.slice(start, end), resolve);
    });
    yield batch.splice(0);
    if (error) throw error instanceof CsvError ? strayQuote(nextRow()) : error;
    if (nextRow() > row) rowStart = start;
    if (end - rowStart > maxLineLength) {
      throw new NoTable(`Row ${row} is too long. Look there for a quote (") that is not closed.`);
    }
    if (records > maxRecords) {
      throw new FileFault("The file has too many empty rows. Remove them.", "too_large");
    }
    start = end;
  }
}

function toLine(record: readonly string[], row: number): Line {
  const cells = new Map<number, Cell>();
  for (const [position, written] of record.entries()) {
    const cell = trimCell(written);
    if (cell !== "") cells.set(position, cell);
  }
  return { row, cells, width: record.length };
}

/** The parser forgives the quote in `12" vinyl`, even where it ends one left open rows earlier. */
function swallowedLines(cell: string, raw: string): boolean {
  return cell.startsWith('"') && /[\r\n]/.test(cell) && !raw.includes('"""');
}

function strayQuote(row: number): FileFault {
  return new NoTable(
    `Row ${row} has a quote (") that is not closed at the end of its cell. ` +
      'Put the whole cell in quotes, and write each quote inside it as "".',
  );
}
