import { domainToASCII } from "node:url";
import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js/max";
import validator from "validator";
import type { TokenContact } from "../../core/contact.ts";
import type { Language } from "../../core/language.ts";
import type { Contact } from "../../store/reachable.ts";

/** Text that is pasted from a chat can hold direction marks and variation selectors. */
export function withoutInvisible(text: string): string {
  return text.replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu, "");
}

/** Reads an email address or a mobile number, however it was typed. */
export function parseContact(typed: string, regions: readonly CountryCode[]): Contact | undefined {
  // NFKC turns the full-width letters, digits and @ of a Chinese keyboard into plain ones.
  const text = withoutInvisible(typed.normalize("NFKC")).trim();
  return text.includes("@") ? parseEmail(text) : parsePhone(text, regions);
}

/** From a token's claims. One that is not valid is left out, and the token still counts. */
export function readTokenContact(
  claims: Readonly<Partial<Record<"email" | "phone" | "locale", unknown>>>,
  regions: readonly CountryCode[],
): TokenContact | undefined {
  if (claims.email === undefined && claims.phone === undefined) return undefined;
  const [email, phone] = (["email", "phone"] as const).map((channel) => {
    const claim = claims[channel];
    const contact = typeof claim === "string" ? parseContact(claim, regions) : undefined;
    return contact?.channel === channel ? contact.address : undefined;
  });
  return email || phone ? { email, phone, language: languageOf(claims.locale) } : undefined;
}

/** Someone who reads neither language is written to in English. */
export function languageOf(locale: unknown): Language | undefined {
  if (typeof locale !== "string" || !/^[a-z]{2,3}([-_][a-z0-9]{1,8})*$/i.test(locale))
    return undefined;
  return /^zh($|[-_])/i.test(locale) ? "zh-CN" : "en";
}

function parseEmail(text: string): Contact | undefined {
  const at = text.lastIndexOf("@");
  const email = `${text.slice(0, at)}@${domainToASCII(text.slice(at + 1))}`;
  if (/["\s]/.test(email) || !validator.isEmail(email, { allow_utf8_local_part: false })) {
    return undefined;
  }
  // Dots and +tags are dropped only at providers known to ignore them. Yahoo's hyphens do matter.
  const address = validator.normalizeEmail(email, { yahoo_remove_subaddress: false });
  return address ? { channel: "email", address } : undefined;
}

function parsePhone(text: string, regions: readonly CountryCode[]): Contact | undefined {
  // A spreadsheet may have treated the phone number as a number and added ".0".
  const digits = text.replace(/^(\d+)\.0+$/, "$1").replace(/[()]/g, "");
  const phone = parsePhoneNumberFromString(digits, {
    defaultCountry: regions[0],
    extract: false,
  });
  const isMobile = /MOBILE/.test(phone?.getType() ?? "");
  // Only allowed regions get codes, to prevent SMS toll fraud.
  return phone?.country && isMobile && regions.includes(phone.country)
    ? { channel: "phone", address: phone.number }
    : undefined;
}
