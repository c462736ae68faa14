import { isStorableText } from "../../core/text.ts";
import { badValue, type CellFault, encodingAdvice } from "../faults.ts";
import type { Column } from "../sheet.ts";
import { type Cell, trimCell } from "../table.ts";
import { type NumberContext, readNumber } from "./number.ts";
import { plainNumber } from "./numeral.ts";
import { readPercent } from "./percent.ts";
import { readText } from "./text.ts";
import { readTime } from "./time.ts";
import { readYesOrNo } from "./yes-or-no.ts";

export interface ValueContext extends NumberContext {
  readonly timeZone: string;
}

const formulaError = /^#(?:N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;

const numericTypes = new Set<Column["type"]>(["integer", "decimal", "percent", "money"]);

export function isNumeric(column: Column | undefined): boolean {
  return column !== undefined && numericTypes.has(column.type);
}

export function readValue(
  written: Cell | undefined,
  column: Column,
  context: ValueContext,
): string | number | undefined | CellFault {
  const cell = typeof written === "string" ? unwrap(written) : written;
  if (cell === undefined || cell === "") {
    return column.isRequired ? { fault: "is empty. Fill it in, or remove the row" } : undefined;
  }
  if (typeof cell !== "string" && "fault" in cell) return cell;
  if (typeof cell === "string" && column.orText?.test(cell)) return cell;
  if (column.type === "text" || column.type === "identifier") return readText(cell, column);
  if (typeof cell !== "string" && "date" in cell) {
    if (column.type === "time") return readTimeWithin(cell.date, column, context);
    return badValue(cell.date, "a date. Format the column as Number and type it again");
  }
  if (column.type === "percent") return readPercent(cell, column, context);
  if (isNumeric(column)) return readNumber(cell, column, context);
  const text = typeof cell === "string" ? cell : plainNumber(cell.number);
  return column.type === "time" ? readTimeWithin(text, column, context) : readYesOrNo(text);
}

/** Refuses text that was corrupted before the import, and strips the escaping that protects it from Excel. */
function unwrap(text: string): string | CellFault {
  if (text.includes("\ufffd")) {
    return badValue(text, `in which some characters could not be decoded. ${encodingAdvice}`);
  }
  if (!isStorableText(text)) {
    return badValue(text, "which holds a NUL or half of a character. Type it again");
  }
  if (formulaError.test(text)) return badValue(text, "a formula's error. Fix the formula");
  return trimCell(/^="([^"]*)"$/.exec(text)?.[1] ?? text.replace(/^'(?=[-+=@\t\r－＋＝＠])/, ""));
}

function readTimeWithin(text: string, column: Column, context: ValueContext): number | CellFault {
  const time = readTime(text, context.timeZone);
  if (typeof time !== "number") return time;
  const { min = 0, max } = column;
  if (time < min) return badValue(text, `but must not be before ${new Date(min).toISOString()}`);
  if (time > max) return badValue(text, `but must not be after ${new Date(max).toISOString()}`);
  return time;
}
