import type { FieldError } from "../core/refusal.ts";
import { findShiftedLines } from "./csv/shifted-lines.ts";
import { FileFault, quote, tooManyRows } from "./faults.ts";
import { columnNamer, requireHeader, unheadedColumn, unknownHeaders } from "./header.ts";
import type { Column, Columns, ReadOptions, Row, Sheet } from "./sheet.ts";
import type { Cell, Line, Table } from "./table.ts";
import { namesOtherUnit } from "./values/currency-signs.ts";
import { type DecimalMark, provenDecimalMark } from "./values/numeral.ts";
import { isNumeric, readValue, type ValueContext } from "./values/value.ts";

interface Field {
  readonly name: string;
  readonly column: Column;
  /** Undefined where the file lacks this optional column. */
  readonly position: number | undefined;
  /** Of further columns that are joined to it. */
  readonly joined: readonly number[];
  /** The column that its header names, which is another if that stands in for this one. */
  readonly headedAs: string | undefined;
  /** A long file says the same in row after row, and times are slow to read. */
  last?: { readonly cell: Cell | undefined; readonly value: ReturnType<typeof readValue> };
}

const multiplier = /[万萬千百亿]|\bk\b|000|thousand|million|dozen/i;
const totalWord =
  /^(合\s*计|总\s*计|小\s*计|共\s*计|(sub|grand )?totals?)(?:[:：]\s*(?:\d[\d,.]*\s*[个张条]?)?)?$/i;

/** Finds the header, and reads the lines under it as the columns' types. */
export function readRows(
  { lines, separator, encoding }: Table,
  columns: Columns,
  options: ReadOptions,
): Sheet {
  const header = requireHeader(lines, columns);
  const nameOf = columnNamer(columns);
  const fields = Object.entries(columns).map(([name, column]): Field => {
    const [heading, ...others] = header.headings.filter((candidate) => candidate.name === name);
    if (heading && column.type === "money" && namesOtherUnit(heading.note, options.currency)) {
      throw new FileFault(
        `The header ${quote(heading.text)} names another unit. ` +
          `Write amounts in ${options.currency}, in major units.`,
      );
    }
    if (heading && isNumeric(column) && multiplier.test(heading.note)) {
      throw new FileFault(
        `The header ${quote(heading.text)} names a multiple. Write the numbers out in full.`,
      );
    }
    return {
      name,
      column,
      position: heading?.position,
      joined: others.map(({ position }) => position),
      headedAs: heading && nameOf(heading.text),
    };
  });
  const headerIndex = lines.indexOf(header.line);
  const body = lines.slice(headerIndex + 1);
  if (body.length > options.maxRows) throw tooManyRows(options.maxRows);

  const context = { ...options, separator, decimalMarks: findDecimalMarks(body, fields) };
  for (const line of lines.slice(0, headerIndex)) {
    if (!isData(line, fields, context)) continue;
    throw new FileFault(
      `Row ${line.row} looks like data, but is above the header in row ${header.line.row}. ` +
        "Move the header to the top.",
    );
  }

  const shifted = findShiftedLines(body, header, columns);
  const rows: Row[] = [];
  const errors: FieldError[] = [];
  const unheaded = new Set<number>();
  for (const line of body) {
    if (repeatsHeader(line, fields, nameOf)) continue;
    const shift = shifted.get(line);
    const reading = shift ? [shift] : readLine(line, fields, context);
    if (Array.isArray(reading)) errors.push(...reading);
    else rows.push(reading);
    if (shift) continue;
    for (const position of line.cells.keys()) {
      if (!header.line.cells.has(position)) unheaded.add(position);
    }
  }
  if (rows.length + errors.length === 0) {
    throw new FileFault(`There are no rows under the header in row ${header.line.row}.`);
  }
  options.onProgress?.(body.length);
  const ignoredHeaders = [...unknownHeaders(header), ...[...unheaded].map(unheadedColumn)];
  return { rows, errors, ignoredHeaders, encoding };
}

function cellOf(line: Line, { position }: Field): Cell | undefined {
  return position === undefined ? undefined : line.cells.get(position);
}

function readLine(line: Line, fields: readonly Field[], context: ValueContext): Row | FieldError[] {
  const [first] = line.cells.values();
  if (typeof first === "string" && totalWord.test(first)) {
    return [
      {
        row: line.row,
        field: fields.find((field) => cellOf(line, field) === first)?.name ?? "",
        message: `is on a row that starts with ${quote(first)}, like a total. Delete the row`,
      },
    ];
  }
  const values: Record<string, string | number | undefined> = { line: line.row };
  const errors: FieldError[] = [];
  for (const field of fields) {
    const value = readField(line, field, context);
    if (typeof value !== "object") values[field.name] = value;
    else errors.push({ row: line.row, field: field.name, message: value.fault });
  }
  return errors.length > 0 ? errors : (values as Row);
}

function readField(line: Line, field: Field, context: ValueContext): ReturnType<typeof readValue> {
  const { column, joined } = field;
  if (joined.length === 0) {
    const cell = cellOf(line, field);
    if (!field.last || field.last.cell !== cell)
      field.last = { cell, value: readValue(cell, column, context) };
    return field.last.value;
  }
  const parts = [cellOf(line, field), ...joined.map((position) => line.cells.get(position))]
    .filter((cell) => cell !== undefined)
    .map((cell) => readValue(cell, column, context));
  const fault = parts.find((part) => typeof part === "object");
  return fault ?? readValue([...new Set(parts)].join(" "), column, context);
}

/** Sorting a sheet can move data above its header. Unlike a title, data has a number in a numeric column. */
function isData(line: Line, fields: readonly Field[], context: ValueContext): boolean {
  const hasNumber = fields.some((field) => isNumeric(field.column) && cellOf(line, field));
  return hasNumber && !Array.isArray(readLine(line, fields, context));
}

/** As where files were joined, or the header is given in both languages. */
function repeatsHeader(
  line: Line,
  fields: readonly Field[],
  nameOf: (text: string) => string | undefined,
): boolean {
  return fields.every((field) => {
    if (field.position === undefined) return true;
    const cell = cellOf(line, field);
    return typeof cell === "string" && [field.name, field.headedAs].includes(nameOf(cell));
  });
}

function findDecimalMarks(body: readonly Line[], fields: readonly Field[]): Set<DecimalMark> {
  const numeric = fields.filter(({ column }) => isNumeric(column));
  const marks = new Set<DecimalMark>();
  for (const field of numeric) {
    let last: Cell | undefined;
    for (const line of body) {
      const cell = cellOf(line, field);
      if (typeof cell !== "string" || cell === last) continue;
      last = cell;
      const mark = provenDecimalMark(cell);
      if (mark) marks.add(mark);
    }
  }
  return marks;
}
