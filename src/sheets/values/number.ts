import { minorDigits } from "../../core/money.ts";
import { badValue, type CellFault } from "../faults.ts";
import type { Column } from "../sheet.ts";
import type { NumberCell } from "../table.ts";
import { isOwnSign, namesOtherUnit } from "./currency-signs.ts";
import { type DecimalMark, type Digits, parseNumeral, plainNumber } from "./numeral.ts";

export interface NumberContext {
  readonly currency: string;
  readonly separator: string | undefined;
  /** Those that the file's unambiguous cells use. */
  readonly decimalMarks: ReadonlySet<DecimalMark>;
}

/** Currencies of countries where nobody writes a decimal comma. */
const pointCurrencies = new Set("AUD CNY GBP HKD INR MOP MYR NZD PHP SGD THB TWD USD".split(" "));

/** Reads an integer, a decimal, or money as minor units. */
export function readNumber(
  cell: string | NumberCell,
  column: Column,
  context: NumberContext,
): number | CellFault {
  const { currency } = context;
  const isMoney = column.type === "money";
  const scale = isMoney ? minorDigits(currency) : 0;
  const places = column.type === "decimal" ? Number.POSITIVE_INFINITY : scale;
  const text = typeof cell === "string" ? cell : plainNumber(cell.number);
  const numeral = parseNumeral(column.counterWord ? text.replace(column.counterWord, "") : text);
  if (!numeral || (!isMoney && numeral.affixes.length > 0)) {
    if (/\dE[+-]?\d+$/.test(text)) {
      return badValue(text, "which Excel may have rounded. Format the column as Number");
    }
    const example = isMoney ? majorUnits(1280 * 10 ** scale, scale) : "12";
    return badValue(text, `which is not a number. Write it in digits, such as ${example}`);
  }
  if (!numeral.affixes.every((affix) => isOwnSign(affix, currency))) {
    return badValue(text, `which is not an amount in ${currency}. Write it in ${currency}`);
  }
  if (isMoney && typeof cell !== "string" && namesOtherUnit(shownText(cell.format), currency)) {
    return badValue(text, `but formatted as another currency. Format it as ${currency}`);
  }

  const { ".": point, ",": comma } = numeral.readings;
  let digits = point ?? (comma as Digits);
  if (typeof cell === "string" && point && comma && point.whole !== comma.whole) {
    const mark = settleMark(column, context);
    const [decimal, thousands] = point.fraction ? [point, comma] : [comma, point];
    const settled = mark && numeral.readings[mark];
    // Nobody gives a price in cents three decimals on purpose, whatever the other cells do.
    if (!settled || settled.fraction.length > places) {
      const small = Number(`${decimal.whole}.${decimal.fraction}`);
      const decimals = places < 3 ? "needless decimals" : "exactly three decimals";
      const fix = `Write it without a thousands separator or ${decimals}`;
      return badValue(text, `which could mean ${thousands.whole} or ${small}. ${fix}`);
    }
    digits = settled;
  }

  const fraction = digits.fraction.replace(/0+$/, "");
  if (fraction.length > places) {
    const allowed = isMoney ? `${currency} has ${places || "no"} decimal places` : undefined;
    return badValue(text, allowed ? `but ${allowed}. Round it` : "but must be a whole number");
  }
  const size =
    column.type === "decimal"
      ? Number(`${digits.whole}.${fraction}`)
      : Number(digits.whole + fraction.padEnd(scale, "0"));
  const value = numeral.isNegative && size !== 0 ? -size : size;
  const { min = 0 } = column;
  const max = Math.min(column.max, Number.MAX_SAFE_INTEGER);
  if (value < min) return badValue(text, `but must be at least ${majorUnits(min, scale)}`);
  if (value > max) return badValue(text, `but must be at most ${majorUnits(max, scale)}`);
  return value;
}

/** The decimal mark by which to read `1,280` and `1.280`, if anything shows it. */
function settleMark(
  { type }: Column,
  { currency, separator, decimalMarks }: NumberContext,
): DecimalMark | undefined {
  if (decimalMarks.size > 0) return decimalMarks.size === 1 ? [...decimalMarks][0] : undefined;
  // Excel separates with semicolons just where the decimal mark is a comma.
  if (separator === ",") return ".";
  if (type !== "money") return separator === ";" && type === "decimal" ? undefined : ".";
  return pointCurrencies.has(currency) || minorDigits(currency) === 0 ? "." : undefined;
}

/** The words and signs that a number format shows: `[$€-407]` shows €, and `[Red]` nothing. */
function shownText(format: string): string {
  return format.replace(/\[(?:\$([^\]-]*))?[^\]]*\]|[_*]./g, " $1 ");
}

function majorUnits(minorUnits: number, scale: number): string {
  if (scale === 0) return String(minorUnits);
  const digits = String(Math.abs(minorUnits)).padStart(scale + 1, "0");
  return `${minorUnits < 0 ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}
