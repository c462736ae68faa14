// ISO 4217, where it is not 2. Intl's digits are a display habit, and differ for IDR, HUF and more.
const currenciesByDigits: Record<number, string> = {
  0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF",
  3: "BHD IQD JOD KWD LYD OMR TND",
  4: "CLF UYW",
};

const digitsOf = new Map(
  Object.entries(currenciesByDigits).flatMap(([digits, codes]) =>
    codes.split(" ").map((code) => [code, Number(digits)]),
  ),
);

/** How many decimal places the currency's minor unit is. */
export function minorDigits(currency: string): number {
  return digitsOf.get(currency) ?? 2;
}

export function formatMoney(minorUnits: number, currency: string, locale: string): string {
  const digits = minorDigits(currency);
  const format = {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  } as const;
  return new Intl.NumberFormat(locale, format).format(minorUnits / 10 ** digits);
}

/** In major units, with no currency or grouping. It works on the digits, so it never rounds. */
export function moneyText(minorUnits: number, currency: string): string {
  if (minorUnits < 0) return `-${moneyText(-minorUnits, currency)}`;
  const digits = minorDigits(currency);
  const text = String(minorUnits).padStart(digits + 1, "0");
  return digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`;
}
