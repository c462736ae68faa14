const localSigns: Record<string, readonly string[]> = {
  CNY: ["元", "圆", "块", "RMB", "人民币", "YUAN"],
  HKD: ["元", "港元", "港币"],
  TWD: ["元"],
  JPY: ["円", "日元", "YEN"],
  USD: ["US$", "美元"],
  EUR: ["欧元", "EURO", "EUROS"],
};

const signsByCurrency = new Map<string, ReadonlySet<string>>();

/** Its code, symbols and everyday names, in capitals. */
function signsOf(currency: string): ReadonlySet<string> {
  let signs = signsByCurrency.get(currency);
  if (!signs) {
    const symbols = (["symbol", "narrowSymbol"] as const).flatMap((currencyDisplay) =>
      new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay })
        .formatToParts(0)
        .filter(({ type }) => type === "currency")
        .map(({ value }) => value.normalize("NFKC").toUpperCase()),
    );
    signs = new Set([currency, ...symbols, ...(localSigns[currency] ?? [])]);
    signsByCurrency.set(currency, signs);
  }
  return signs;
}

/** Whether what stands before or after an amount, such as `¥` or `RMB ¥`, suits the currency. */
export function isOwnSign(text: string, currency: string): boolean {
  const signs = signsOf(currency);
  const sign = text.toUpperCase();
  return signs.has(sign) || sign.split(/\s+|(?=\p{Sc})/u).every((part) => !part || signs.has(part));
}

const units = new Set([
  ...Intl.supportedValuesOf("currency"),
  ...Object.values(localSigns).flat(),
  ...["分", "角", "千元", "万", "万元", "FEN", "CENT", "CENTS", "PENCE"],
]);

/** Whether a header's note or a cell's format has another currency, or a unit such as cents. */
export function namesOtherUnit(note: string, currency: string): boolean {
  const words = note.normalize("NFKC").match(/[A-Z]*\p{Sc}|[A-Za-z]+|\p{Script=Han}+/gu) ?? [];
  return words.some((word) => {
    // "all" and "top" are words before they are currency codes.
    const unit = word.length === 3 && /^(all|top|cup|pen)$/.test(word) ? word : word.toUpperCase();
    return (units.has(unit) || /\p{Sc}/u.test(unit)) && !isOwnSign(unit, currency);
  });
}
