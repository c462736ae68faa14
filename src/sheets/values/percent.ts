import { million } from "../../core/pricing/arithmetic.ts";
import { badValue, type CellFault } from "../faults.ts";
import type { Column } from "../sheet.ts";
import type { NumberCell } from "../table.ts";
import { type NumberContext, readNumber } from "./number.ts";
import { plainNumber } from "./numeral.ts";

const ppmInPercent = million / 100;

const sign = /[%％]$/;

/** `13%` and `13` are both 13. */
export function readPercent(
  cell: string | NumberCell,
  column: Column,
  context: NumberContext,
): number | CellFault {
  const [bare, hasSign] = takeSign(cell);
  const value = readNumber(bare, { ...column, type: "decimal" }, context);
  if (typeof value !== "number") return value;
  const text = typeof bare === "string" ? bare : plainNumber(bare.number);
  if (!hasSign && value > 0 && value < 1) {
    const meanings = `${value}% or ${plainNumber(value * 100)}%`;
    return badValue(text, `which could mean ${meanings}. Write it with its % sign`);
  }
  return ppmOf(value) / ppmInPercent === value
    ? value
    : badValue(text, "but a percentage has at most 4 decimal places. Round it");
}

/** A workbook keeps 13% as 0.13, unless the sign is only text in the cell's format. */
function takeSign(cell: string | NumberCell): [string | NumberCell, boolean] {
  if (typeof cell === "string") return [cell.replace(sign, "").trimEnd(), sign.test(cell)];
  const isScaled = cell.format.replace(/"[^"]*"|\\./g, "").includes("%");
  return [isScaled ? { ...cell, number: cell.number * 100 } : cell, cell.format.includes("%")];
}

export function ppmOf(percent: number): number {
  return Math.round(percent * ppmInPercent);
}

/** For an export. Below 1, only its sign tells it from a fraction. */
export function percentCell(ppm: number): string | number {
  const percent = ppm / ppmInPercent;
  return percent < 1 ? `${percent}%` : percent;
}
