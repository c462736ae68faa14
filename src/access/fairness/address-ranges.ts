import ipaddr from "ipaddr.js";

/** All 32 bits of IPv4, or the first 64 of IPv6, which is one subscriber. Bigints would slow every request. */
interface Bits {
  readonly family: "ipv4" | "ipv6";
  readonly high: number;
  readonly low: number;
}

type Prefix = number | string;

function bitsOf(address: string): Bits | undefined {
  const isShort = address.includes(".");
  const parts = address.split(isShort ? "." : ":");
  if (parts.length !== 4) return undefined;
  const [first = 0, second = 0, third = 0, fourth = 0] = parts.map(Number);
  return isShort
    ? { family: "ipv4", high: (first << 24) | (second << 16) | (third << 8) | fourth, low: 0 }
    : { family: "ipv6", high: (first << 16) | second, low: (third << 16) | fourth };
}

function prefixOf({ high, low }: Bits, length: number): Prefix {
  return length <= 32 ? high >> (32 - length) : `${high} ${low >> (64 - length)}`;
}

/** One spelling for each range: its first address, and its length. IPv6 is never finer than /64. */
export function normaliseRange(text: string): string | undefined {
  const [host = "", length, ...rest] = text.split("/");
  const isAddress = ipaddr.IPv4.isValidFourPartDecimal(host) || ipaddr.IPv6.isValid(host);
  if (!isAddress || rest.length > 0 || !/^\d{1,3}$/.test(length ?? "0")) return undefined;
  const written = ipaddr.parse(host);
  const width = written.kind() === "ipv4" ? 32 : 128;
  const address = ipaddr.process(host);
  const isShort = address.kind() === "ipv4";
  const bits = Number(length ?? width) - (isShort ? width - 32 : 0);
  // Anything wider than a /8 or a /16 is more likely a slip than an abuser.
  if (Number(length) > width || bits < (isShort ? 8 : 16)) return undefined;
  const range = `${address}/${Math.min(bits, 64)}`;
  const first = (isShort ? ipaddr.IPv4 : ipaddr.IPv6).networkAddressFromCIDR(range);
  return `${first}/${Math.min(bits, 64)}`;
}

/** An address as `clientAddress` writes it, in the form that people read and can block. */
export function showAddress(address: string): string {
  return address.includes(":")
    ? `${new ipaddr.IPv6([...address.split(":").map(Number), 0, 0, 0, 0])}/64`
    : address;
}

/** Its /24, or its /48. */
export function neighbourhoodOf(address: string): string {
  return address.replace(/[.:]\d+$/, "");
}

/** Finds the ranges that hold an address, with one lookup for each length of range in use. */
export class AddressRanges<Entry> {
  readonly #byFamily = {
    ipv4: new Map<number, Map<Prefix, Entry>>(),
    ipv6: new Map<number, Map<Prefix, Entry>>(),
  };

  /** Takes a normalised range. */
  set(range: string, entry: Entry): void {
    const [first, length] = ipaddr.parseCIDR(range);
    const bits = bitsOf(
      first instanceof ipaddr.IPv6 ? first.parts.slice(0, 4).join(":") : `${first}`,
    ) as Bits;
    const byLength = this.#byFamily[bits.family];
    byLength.set(length, (byLength.get(length) ?? new Map()).set(prefixOf(bits, length), entry));
  }

  /** Takes an address as `clientAddress` writes it. */
  holding(address: string): Entry[] {
    const entries: Entry[] = [];
    const isEmpty = this.#byFamily.ipv4.size + this.#byFamily.ipv6.size === 0;
    const bits = isEmpty ? undefined : bitsOf(address);
    if (!bits) return entries;
    for (const [length, ranges] of this.#byFamily[bits.family]) {
      const entry = ranges.get(prefixOf(bits, length));
      if (entry) entries.push(entry);
    }
    return entries;
  }
}
