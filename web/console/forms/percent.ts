const percentage = /^(\d+)(?:\.(\d{0,4})0*)?\s*%?$/;

/** From "8.875" or "8.875%" to parts per million. Never rounds. */
export function parsePercent(typed: string): number | undefined {
  const text = typed.normalize("NFKC").replace("。", ".").trim();
  const [, whole, decimals = ""] = percentage.exec(text) ?? [];
  return whole ? Number(whole + decimals.padEnd(4, "0")) : undefined;
}

/** Without the sign, and empty if there is no rate. */
export function percentText(ppm: number | null | undefined): string {
  return typeof ppm === "number" ? String(ppm / 10_000) : "";
}
