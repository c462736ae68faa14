import { encodingAdvice, excerpt, FileFault, NoTable, quote } from "./faults.ts";
import type { Columns } from "./sheet.ts";
import { columnLetters, type Line } from "./table.ts";

/** How many lines that hold something are searched for the header. */
export const headerSearchLines = 30;

const maxHeaderLength = 200;

interface Heading {
  readonly position: number;
  readonly text: string;
  /** The column that it names, if any. */
  readonly name: string | undefined;
  /** What it adds in brackets, such as a unit. */
  readonly note: string;
}

export interface Header {
  readonly line: Line;
  readonly headings: readonly Heading[];
  /** How many columns it names. */
  readonly score: number;
  /** The required columns that it lacks. */
  readonly missing: readonly string[];
}

const brackets = /[([【].*?[)\]】]/gs;

function spelling(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\ufffd]/gu, "");
}

/** Makes the function that tells which column a header's text names. */
export function columnNamer(columns: Columns): (text: string) => string | undefined {
  const entries = Object.entries(columns);
  const names = new Map([
    ...entries.flatMap(([name, { headers }]) => headers.map((h) => [spelling(h), name] as const)),
    ...entries.map(([name]) => [spelling(name), name] as const),
  ]);
  return (text) => {
    if (text.length > maxHeaderLength) return undefined;
    const bare = text.normalize("NFKC").replace(brackets, "");
    return names.get(spelling(text)) ?? names.get(spelling(bare));
  };
}

/** Of the first lines, the one that names most columns. */
export function findHeader(lines: readonly Line[], columns: Columns): Header | undefined {
  const nameOf = columnNamer(columns);
  let best: Header | undefined;
  for (const line of lines.slice(0, headerSearchLines)) {
    const written = [...line.cells].map(([position, cell]): Heading => {
      if (typeof cell !== "string") return { position, text: "", name: undefined, note: "" };
      const name = nameOf(cell);
      const note = (name && cell.normalize("NFKC").match(brackets)?.join("")) ?? "";
      return { position, text: cell, name, note };
    });
    const headings = written.map((heading) => {
      const other = columns[heading.name ?? ""]?.standsInFor;
      return other && !written.some(({ name }) => name === other)
        ? { ...heading, name: other }
        : heading;
    });
    const named = new Set(headings.flatMap(({ name }) => name ?? []));
    if (named.size <= (best?.score ?? 0)) continue;
    const missing = requiredNames(columns).filter((name) => !named.has(name));
    best = { line, headings, score: named.size, missing };
  }
  return best;
}

export function requireHeader(lines: readonly Line[], columns: Columns): Header {
  if (lines.length === 0) throw new NoTable("The file is empty.");
  const header = findHeader(lines, columns);
  const garbled = (header ? [header.line] : lines.slice(0, headerSearchLines)).find(isGarbled);
  if (garbled) throw new NoTable(`Row ${garbled.row} could not be decoded. ${encodingAdvice}.`);
  if (!header) {
    const wanted = describe(requiredNames(columns), columns);
    throw new NoTable(`No header row was found. Put one above the data that names ${wanted}.`);
  }
  const where = `The header in row ${header.line.row}`;
  if (header.missing.length > 0) {
    const found = header.headings.slice(0, 20).map(({ text }) => quote(text));
    throw new FileFault(
      `${where} has no column for ${describe(header.missing, columns)}. ` +
        `It has ${found.join(", ")}. Add or rename a column.`,
    );
  }
  const seen = new Map<string, Heading>();
  for (const heading of header.headings) {
    if (heading.name === undefined || columns[heading.name]?.isJoined) continue;
    const first = seen.get(heading.name);
    if (first) {
      const both = [first, heading].map((h) => `${quote(h.text)} (${columnLetters(h.position)})`);
      throw new FileFault(
        `${where} has two columns for ${heading.name}: ${both.join(" and ")}. Remove or rename one.`,
      );
    }
    seen.set(heading.name, heading);
  }
  return header;
}

export function unknownHeaders({ headings }: Header): string[] {
  return headings
    .filter(({ name }) => name === undefined)
    .map(({ text, position }) => excerpt(text) || unheadedColumn(position));
}

export function unheadedColumn(position: number): string {
  return `(column ${columnLetters(position)})`;
}

function isGarbled({ cells }: Line): boolean {
  return [...cells.values()].some((cell) => typeof cell === "string" && cell.includes("\ufffd"));
}

function requiredNames(columns: Columns): string[] {
  return Object.keys(columns).filter((name) => columns[name]?.isRequired);
}

function describe(names: readonly string[], columns: Columns): string {
  return names.map((name) => `${name} (${columns[name]?.headers[0]})`).join(", ");
}
