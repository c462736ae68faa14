import type { Instant } from "./campaign.ts";

/** Returns a uniformly random integer from 0 up to, but not including, the bound (at most 2^47). */
export type Random = (bound: number) => number;

// Crockford's alphabet leaves out I, L, O and U, which people misread.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const shape = /^\d{8}[0-9A-HJKMNP-TV-Z]{23}$/;
const dayMs = 86_400_000;

/**
 * The UTC date, the millisecond of that day, 80 random bits and a check character. With the time
 * in front, new numbers land together at the end of their index however many orders there are.
 */
export function newOrderNumber(now: Instant, random: Random): string {
  const day = new Date(now);
  const date = day.getUTCFullYear() * 10_000 + (day.getUTCMonth() + 1) * 100 + day.getUTCDate();
  const body = date + encode(now % dayMs, 6) + randomCharacters(random) + randomCharacters(random);
  return body + checkCharacter(body);
}

export function isOrderNumber(text: string): boolean {
  return shape.test(text) && checkCharacter(text.slice(0, -1)) === text.at(-1);
}

/** Eight of them, which is 40 bits. */
export function randomCharacters(random: Random): string {
  const bits = random(2 ** 40);
  const high = Math.floor(bits / 2 ** 20);
  return encode(high, 4) + encode(bits - high * 2 ** 20, 4);
}

/** For up to 31 bits. */
function encode(value: number, length: number): string {
  let text = "";
  for (let rest = value; text.length < length; rest >>= 5) {
    text = alphabet.charAt(rest & 31) + text;
  }
  return text;
}

/** Luhn mod 32, which catches every single wrong character. */
function checkCharacter(body: string): string {
  let sum = 0;
  for (let index = body.length - 1, factor = 2; index >= 0; index--, factor = 3 - factor) {
    const product = alphabet.indexOf(body.charAt(index)) * factor;
    sum += (product >> 5) + (product & 31);
  }
  return alphabet.charAt(-sum & 31);
}
