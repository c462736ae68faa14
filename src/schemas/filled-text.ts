import type Type from "typebox";
import { hasVisibleText } from "../core/visible-text.ts";
import { checked, text } from "./fields.ts";

/** Text that a person must be able to read, such as a street or a title. */
export function filledText(maxLength: number, notes?: Parameters<typeof text>[2]): Type.TString {
  return checked(text(1, maxLength, notes), hasVisibleText, "must not be blank");
}
