import { money } from "../../shared/format.ts";
import { t } from "./translate.ts";

const units = [
  ["wholeDays", 86_400],
  ["hours", 3600],
  ["minutes", 60],
] as const;

/** In the largest unit that says it exactly, since a hold must not sound longer than it is. */
export function duration(seconds: number): string {
  const [unit, size] = units.find(([, size]) => seconds % size === 0) ?? ["seconds", 1];
  return t(`time.${unit}`, { n: seconds / size });
}

/** A wait, rounded up to what a person would say. */
export function roughWait(seconds: number): string {
  const step = seconds > 5400 ? 3600 : seconds > 90 ? 60 : 1;
  return step === 1
    ? t("time.seconds", { n: seconds })
    : duration(Math.ceil(seconds / step) * step);
}

export function price(minorUnits: number, currency: string): string {
  return minorUnits === 0 ? t("price.free") : money(minorUnits, currency);
}
