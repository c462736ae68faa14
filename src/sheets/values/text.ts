import { badValue, type CellFault } from "../faults.ts";
import type { Column } from "../sheet.ts";
import type { DateCell, NumberCell } from "../table.ts";
import { plainNumber } from "./numeral.ts";

const retype = "Format the column as Text and type it again";

const month = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)";
/** How Excel writes `1-2` to CSV, having taken it for a date. */
const savedDate = new RegExp(String.raw`^(?:\d\d?-${month}|${month}-\d\d)$`);
const savedChineseDate = /^\d\d?月\d\d?日$/;
const exponent = /^\d(?:[.,]\d+E[+-]?|E\+)\d+$/i;

export function readText(cell: string | NumberCell | DateCell, column: Column): string | CellFault {
  const text = typeof cell === "string" ? readWritten(cell, column) : readConverted(cell);
  if (typeof text !== "string") return text;
  const { min = 0, max } = column;
  const length = text.length <= max && min <= 1 ? text.length : [...text].length;
  if (length > max) return badValue(text, `but must be at most ${max} characters long`);
  if (length < min) return badValue(text, `but must be at least ${min} characters long`);
  return text;
}

function readWritten(written: string, { type }: Column): string | CellFault {
  const text = written.replace(/\r\n?/g, "\n").replace(/[\u00a0\u202f]/g, " ");
  const isIdentifier = type === "identifier";
  if (savedDate.test(text) || (isIdentifier && savedChineseDate.test(text))) {
    return badValue(text, `which Excel seems to have turned into a date. ${retype}`);
  }
  if (!isIdentifier) return text;
  if (exponent.test(text)) return badValue(text, `which Excel has cut short. ${retype}`);
  return text.replace(/^'(?=\d)/, "");
}

function readConverted(cell: NumberCell | DateCell): string | CellFault {
  if ("date" in cell) {
    const shown = cell.date.replace("T00:00:00", "");
    return badValue(shown, `which Excel has turned into a date. ${retype}`);
  }
  const text = plainNumber(cell.number);
  if (Math.abs(cell.number) >= 1e15) {
    return badValue(text, `a number too long for Excel to keep exactly. ${retype}`);
  }
  // The format 000 shows 7 as 007, and that is what its author sees.
  return /^0+$/.test(cell.format) && /^\d+$/.test(text)
    ? text.padStart(cell.format.length, "0")
    : text;
}
