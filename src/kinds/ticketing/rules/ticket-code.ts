import { type Random, randomCharacters } from "../../../core/order-number.ts";

/** What the door looks a ticket up in. Whether it is valid is for its order to say. */
export interface TicketEntry {
  readonly code: string;
  readonly orderNo: string;
  readonly name: string | null;
  readonly documentDigest: string | null;
  /** It takes the place of a stored entry with the same code. */
  readonly isCorrection?: true;
}

/** 80 random bits, in 16 characters that can be read aloud. */
export function newTicketCode(random: Random): string {
  return randomCharacters(random) + randomCharacters(random);
}

/** Forgives case, spaces, dashes, a Chinese keyboard, and letters that look like digits. */
export function readTicketCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return /^[0-9A-Z]{16}$/.test(code) ? code : undefined;
}

/**
 * What a gate's list has of a code is the start of this text's SHA-256, in base64url. The browser
 * hashes it too.
 */
export const doorHash = {
  textOf: (campaignId: string, code: string): string => `${campaignId} ${code}`,
  length: 16,
};

/** One spelling for names that differ only in case, accents, width or spaces. */
export function foldName(name: string): string {
  return [
    ...name
      .normalize("NFKD")
      .replace(/[\p{M}\s]/gu, "")
      .normalize("NFC")
      .toLowerCase(),
  ]
    .slice(0, 100)
    .join("");
}
