export type Values = Record<string, string | number>;

/** Puts values in for `{name}`. The value `n` picks among the forms "one | many" or "none | one | many". */
export function fill(message: string, values: Values): string {
  const forms = message.split(" | ");
  const n = Number(values.n ?? 1);
  const form = forms[forms.length === 2 ? Number(n !== 1) : Math.min(n, forms.length - 1)] ?? "";
  return form.replace(/\{(\w+)\}/g, (_whole, name: string) => String(values[name] ?? ""));
}
