// From warm to cool. Each bears white text.
const palette = [
  "#c2255c",
  "#c2570c",
  "#1c6fc4",
  "#23803a",
  "#7048e8",
  "#0b7f8f",
  "#8a6d00",
  "#a63cbd",
  "#7a4a2b",
  "#3b4a8c",
];

/** A colour for each tier's key, the dearest first. */
export function tierColours(
  tiers: readonly { key: string; price: number }[],
): ReadonlyMap<string, string> {
  const byPrice = [...tiers].sort((first, second) => second.price - first.price);
  return new Map(byPrice.map(({ key }, rank) => [key, palette[rank % palette.length] as string]));
}
