export type DecimalMark = "." | ",";

/** A number as digits, so that no amount passes through a float. */
export interface Digits {
  readonly whole: string;
  readonly fraction: string;
}

/** A number as written, taken apart. */
export interface Numeral {
  readonly isNegative: boolean;
  /** What stands before and after it, such as a currency's sign. */
  readonly affixes: readonly string[];
  /** Its value under each decimal mark with which it makes sense. `1,280` has two. */
  readonly readings: Readonly<Record<DecimalMark, Digits | undefined>>;
}

const maxLength = 60;

const parts = /^([-+]?)([^\d.,+-]*)([-+]?)([.,]?\d(?:[\d.,' ]*\d)?)(?:[.,]-?)?([^\d.,]*)$/;

// Thousands, or India's lakhs, set apart by one mark throughout.
const grouped = String.raw`[1-9]\d{0,2}([MARK' ])(?:\d{3}\2|\d\d\2)*\d{3}`;
const withPoint = new RegExp(String.raw`^(\d*|${grouped.replace("MARK", ",")})(?:\.(\d+))?$`);
const withComma = new RegExp(String.raw`^(\d*|${grouped.replace("MARK", ".")})(?:,(\d+))?$`);

export function parseNumeral(text: string): Numeral | undefined {
  if (text.length > maxLength) return undefined;
  // Normalising would turn "10²" into 102.
  if (/\p{No}/u.test(text)) return undefined;
  const plain = text.normalize("NFKC").replaceAll("−", "-").replaceAll("’", "'");
  const [, outerSign, before = "", innerSign, body, after = ""] = parts.exec(plain) ?? [];
  if (body === undefined || (outerSign && innerSign)) return undefined;
  const readings = { ".": readDigits(body, withPoint), ",": readDigits(body, withComma) };
  if (!readings["."] && !readings[","]) return undefined;
  const affixes = [before.trim(), after.trim()].filter(Boolean);
  return { isNegative: outerSign === "-" || innerSign === "-", affixes, readings };
}

function readDigits(body: string, pattern: RegExp): Digits | undefined {
  const match = pattern.exec(body);
  if (!match) return undefined;
  return { whole: match[1]?.replace(/\D/g, "") || "0", fraction: match[3] ?? "" };
}

/** The decimal mark that this cell shows the file to use: `12,50` and `1.280.000` show a comma. */
export function provenDecimalMark(text: string): DecimalMark | undefined {
  const readings = parseNumeral(text)?.readings;
  if (!readings || (readings["."] && readings[","])) return undefined;
  return readings["."] ? "." : ",";
}

// Excel keeps 15 digits. What lies beyond them, as in 19.989999999999998, is the float's noise.
const excelDigits = new Intl.NumberFormat("en", {
  useGrouping: false,
  maximumSignificantDigits: 15,
});

/** A workbook's number as Excel knows it, without an exponent. */
export function plainNumber(number: number): string {
  return Number.isSafeInteger(number) ? String(number) : excelDigits.format(number);
}
