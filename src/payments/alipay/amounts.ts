import { ProviderError } from "../provider.ts";

export function toYuan(fen: number): string {
  return (fen / 100).toFixed(2);
}

export function toFen(yuan = ""): number {
  const [, whole, fraction = ""] = /^(\d+)(?:\.(\d\d?))?$/.exec(yuan) ?? [];
  if (whole === undefined) throw new ProviderError("Alipay did not say what was paid");
  return Number(whole + fraction.padEnd(2, "0"));
}
