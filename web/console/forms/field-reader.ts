import { minorDigits } from "../../../src/core/money.ts";
import { million } from "../../../src/core/pricing/arithmetic.ts";
import { hasVisibleText } from "../../../src/core/visible-text.ts";
import { moneyText, parseMoney, parseWhole } from "../../shared/amounts.ts";
import { count } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import { parsePercent } from "./percent.ts";

/** Messages by the API's names for fields, such as `items[0].price`. */
export type FieldErrors = Record<string, string>;

export const minPasswordLength = 10;

/** Turns what was typed into values. A bad field is noted and gives a placeholder, so that all are found at once. */
export class FieldReader {
  readonly errors: FieldErrors = {};

  refuse(field: string, message: string): void {
    this.errors[field] ??= message;
  }

  text(field: string, typed: string): string {
    if (!hasVisibleText(typed)) this.refuse(field, t("field.required"));
    return typed.trim();
  }

  newPassword(field: string, typed: string): string {
    if ([...typed].length < minPasswordLength) {
      this.refuse(field, t("field.shortPassword", { min: minPasswordLength }));
    }
    return typed;
  }

  whole(field: string, typed: string, min: number, max: number): number {
    const value = parseWhole(typed);
    if (value !== undefined && value >= min && value <= max) return value;
    this.refuse(field, t("field.whole", { min: count(min), max: count(max) }));
    return min;
  }

  /** Null if it is left empty. */
  wholeOrNull(field: string, typed: string, min: number, max: number): number | null {
    return typed.trim() === "" ? null : this.whole(field, typed, min, max);
  }

  /** A whole number from `-max` to `max`. */
  signed(field: string, typed: string, max: number): number {
    const [, minus, digits = ""] = /^(-?)(.*)$/s.exec(typed.trim()) ?? [];
    const size = parseWhole(digits);
    if (size !== undefined && size <= max) return minus ? -size : size;
    this.refuse(field, t("field.whole", { min: count(-max), max: count(max) }));
    return 0;
  }

  money(field: string, typed: string, currency: string): number {
    const value = parseMoney(typed, currency);
    if (value !== undefined) return value;
    const example = moneyText(25 * 10 ** minorDigits(currency), currency);
    this.refuse(field, t("field.money", { example }));
    return 0;
  }

  /** Undefined if it is left empty. */
  optionalMoney(field: string, typed: string, currency: string): number | undefined {
    return typed.trim() === "" ? undefined : this.money(field, typed, currency);
  }

  /** In parts per million. */
  percent(field: string, typed: string): number {
    const ppm = parsePercent(typed);
    if (ppm !== undefined && ppm <= million) return ppm;
    this.refuse(field, t("field.percent"));
    return 0;
  }

  optionalPercent(field: string, typed: string): number | undefined {
    return typed.trim() === "" ? undefined : this.percent(field, typed);
  }

  positiveMoney(field: string, typed: string, currency: string): number {
    const value = this.money(field, typed, currency);
    if (value === 0) this.refuse(field, t("field.aboveZero"));
    return value;
  }
}
