import { badValue } from "../faults.ts";
import type { Cell } from "../table.ts";
import { damaged } from "./archive.ts";
import type { Workbook } from "./workbook.ts";
import type { Attributes } from "./xml.ts";

const secondsPerDay = 86_400;
const lastExcelDay = 2_958_465;

interface Content {
  readonly value: string;
  readonly inline: string;
  readonly hasFormula: boolean;
}

/** An empty cell is "". */
export function toCell(
  { value, inline, hasFormula }: Content,
  { t: type = "n", s: styleIndex = "0" }: Attributes,
  workbook: Workbook,
): Cell {
  // A cell may have both. Its type says which counts (ECMA-376 part 1, 18.18.11).
  if (inline !== "" && (type === "inlineStr" || value === "")) return inline;
  if (value === "") {
    if (!hasFormula || type === "str" || type === "inlineStr") return "";
    return { fault: "is a formula with no saved result. Open the file in Excel and save it again" };
  }
  switch (type) {
    case "s": {
      const text = workbook.strings[Number(value)];
      if (text === undefined) throw damaged();
      // One long string used by every cell is as much work as if each spelled it out.
      workbook.archive.count(text.length);
      return text;
    }
    case "b":
      return value === "1" ? "TRUE" : "FALSE";
    case "e":
      return badValue(value, "a formula's error. Fix the formula");
    case "d":
      return { date: value.replace(/Z$/, "") };
    case "n":
      return numberOrDate(Number(value), Number(styleIndex), workbook) ?? value;
    default:
      return value;
  }
}

function numberOrDate(number: number, styleIndex: number, workbook: Workbook): Cell | undefined {
  if (!Number.isFinite(number)) return undefined;
  const style = workbook.styles[styleIndex];
  if (!style?.isDate || number < 0 || number > lastExcelDay) {
    return { number, format: style?.format ?? "" };
  }
  const dayZero = workbook.countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const time = new Date(dayZero + Math.round(number * secondsPerDay) * 1000).toISOString();
  // Less than a day is a time of day with no date.
  return { date: time.slice(number < 1 ? 11 : 0, 19) };
}
