import type { OrderRequest } from "rushgate/client";
import { hasVisibleText } from "../../../src/core/visible-text.ts";

type Address = NonNullable<OrderRequest["address"]>;
export type AddressField = keyof Address;
export type TypedAddress = Partial<Address>;

interface Rule {
  readonly maxLength: number;
  readonly autocomplete: string;
  readonly isRequired?: true;
}

export const addressRules: Record<AddressField, Rule> = {
  recipient: { maxLength: 100, autocomplete: "name", isRequired: true },
  phone: { maxLength: 32, autocomplete: "tel", isRequired: true },
  country: { maxLength: 100, autocomplete: "country-name" },
  region: { maxLength: 100, autocomplete: "address-level1" },
  city: { maxLength: 100, autocomplete: "address-level2" },
  district: { maxLength: 100, autocomplete: "address-level3" },
  street: { maxLength: 300, autocomplete: "address-line1", isRequired: true },
  postalCode: { maxLength: 20, autocomplete: "postal-code" },
};

const fields = Object.keys(addressRules) as AddressField[];

// A local number without its area code. Formats differ too much by country to check more.
const minPhoneDigits = 7;

export function faultOf(
  typed: TypedAddress,
  field: AddressField,
): "missing" | "shortPhone" | undefined {
  const text = typed[field] ?? "";
  if (!hasVisibleText(text)) return addressRules[field].isRequired ? "missing" : undefined;
  const isShort = field === "phone" && (text.match(/\p{Nd}/gu)?.length ?? 0) < minPhoneDigits;
  return isShort ? "shortPhone" : undefined;
}

/** Trimmed and without its blank fields, or nothing if a field has a fault. */
export function toAddress(typed: TypedAddress): Address | undefined {
  if (fields.some((field) => faultOf(typed, field))) return undefined;
  const entries = fields.map((field) => [field, typed[field]?.trim()]);
  return Object.fromEntries(entries.filter(([, value = ""]) => hasVisibleText(value)));
}
