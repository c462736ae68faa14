/** What is wrong with a file as a whole. Thrown, to stop the parsers; `readSheet` returns it. */
export class FileFault extends Error {
  readonly code: "invalid_file" | "too_large";

  constructor(detail: string, code: FileFault["code"] = "invalid_file") {
    super(detail);
    this.code = code;
  }
}

/** No table was recognised, so the file may be of another kind altogether. */
export class NoTable extends FileFault {}

export function tooManyRows(maxRows: number): FileFault {
  const limit = maxRows.toLocaleString("en");
  return new FileFault(`The file has more than ${limit} rows. Split it up.`, "too_large");
}

export const encodingAdvice =
  "Save the file as CSV UTF-8, or set `encoding`, such as gbk, big5 or windows-1252";

export function encrypted(): FileFault {
  return new FileFault("This workbook is encrypted. Save a copy without the password.");
}

/** What is wrong with one cell, worded to follow the column's name. */
export interface CellFault {
  readonly fault: string;
}

const maxQuotedLength = 40;

/** Someone's text, made fit to show and store in a message. */
export function excerpt(text: string): string {
  const start = text.slice(0, maxQuotedLength).toWellFormed();
  return start.replace(/\p{Cc}/gu, " ") + (text.length > maxQuotedLength ? "…" : "");
}

export function quote(text: string): string {
  return `"${excerpt(text)}"`;
}

export function badValue(text: string, why: string): CellFault {
  return { fault: `is ${quote(text)}, ${why}` };
}
