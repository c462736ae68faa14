import type { Campaign, OrderRequest } from "rushgate/client";
import { foldPlace, regionOf } from "../../../src/core/pricing/shipping.ts";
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

type Shipping = Campaign["shipping"];

/** Shipping is not charged without somewhere to send it. */
export function isDelivered({ rules, shipping }: Campaign): boolean {
  return rules.requiresAddress === true || shipping !== null;
}

/** Where shipping depends on the place, a region is needed unless the country settles it. */
export function isRequired(typed: TypedAddress, field: AddressField, shipping: Shipping): boolean {
  if (field !== "region") return addressRules[field].isRequired === true;
  return !!shipping?.regions?.length && !regionOf(shipping, { country: typed.country });
}

/** The field that names a place to which nothing is sent. */
function excludedField(typed: TypedAddress, shipping: Shipping): AddressField | undefined {
  if (!shipping || !regionOf(shipping, typed)?.excluded) return undefined;
  return regionOf(shipping, { region: typed.region }) ? "region" : "country";
}

export function faultOf(
  typed: TypedAddress,
  field: AddressField,
  shipping: Shipping = null,
): "missing" | "shortPhone" | "excluded" | undefined {
  const text = typed[field] ?? "";
  // The server finds no place in punctuation.
  if (!hasVisibleText(field === "region" ? foldPlace(text) : text))
    return isRequired(typed, field, shipping) ? "missing" : undefined;
  if (excludedField(typed, shipping) === field) return "excluded";
  const isShort = field === "phone" && (text.match(/\p{Nd}/gu)?.length ?? 0) < minPhoneDigits;
  return isShort ? "shortPhone" : undefined;
}

/** Trimmed and without its blank fields, or nothing if a field has a fault. */
export function toAddress(typed: TypedAddress, shipping: Shipping = null): Address | undefined {
  if (fields.some((field) => faultOf(typed, field, shipping))) return undefined;
  const entries = fields.map((field) => [field, typed[field]?.trim()]);
  return Object.fromEntries(entries.filter(([, value = ""]) => hasVisibleText(value)));
}
