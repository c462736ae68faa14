// WeChat Pay takes no character of four bytes, which most emoji are. The rest leave stray joiners.
const unsafe = /[\p{C}\u{10000}-\u{10FFFF}]|\p{Variation_Selector}/gu;

/** People's text as one line that a provider takes, or the fallback if nothing is left of it. */
export function fitDescription(text: string, maxBytes: number, fallback: string): string {
  const line = text.replace(/\s/g, " ").replace(unsafe, "").replace(/ +/g, " ").trim();
  // Only whole characters are written.
  const { read } = new TextEncoder().encodeInto(line, new Uint8Array(maxBytes));
  return line.slice(0, read).trimEnd() || fallback;
}
