import { t } from "../messages/translate.ts";
import type { FieldReader } from "./field-reader.ts";
import { fromWallTime } from "./wall-time.ts";

/** Apart from `FieldReader`, so that only the forms that have a time load the time zone library. */
export function readTime(
  fields: FieldReader,
  field: string,
  typed: string,
  timeZone: string,
): string | null {
  if (typed === "") return null;
  const reading = fromWallTime(typed, timeZone);
  if ("instant" in reading) return reading.instant;
  fields.refuse(field, t(`field.time.${reading.fault}`, { zone: timeZone }));
  return null;
}

export function readRequiredTime(
  fields: FieldReader,
  field: string,
  typed: string,
  timeZone: string,
): string {
  return readTime(fields, field, fields.text(field, typed), timeZone) ?? "";
}
