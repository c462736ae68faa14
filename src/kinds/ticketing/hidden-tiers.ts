import { hash } from "node:crypto";
import type { Item } from "../../core/item.ts";
import type { Secrets } from "../../runtime/config/secrets.ts";
import { viewKeyOf } from "../../selling/view-key.ts";
import type { Layout } from "./rules/layout.ts";
import { isSeated } from "./rules/places.ts";

/** The tiers that a reader of the seat map may not see. Their seats have no item, and are taken. */
export interface Mask {
  readonly tiers: ReadonlySet<string>;
  /** Ends the layout's id, so that no cache takes one reader's map for another's. */
  readonly suffix: string;
}

export const noMask: Mask = { tiers: new Set(), suffix: "" };

export function maskOf(
  secrets: Secrets,
  campaignId: string,
  items: readonly Item[],
  viewKeys = "",
): Mask {
  const masked = items
    .filter((item) => item.hidden && isSeated(item))
    .map(({ key }) => ({ key, viewKey: viewKeyOf(secrets, campaignId, key) }))
    .filter(({ viewKey }) => !viewKeys.split(",").includes(viewKey));
  if (masked.length === 0) return noMask;
  const digest = hash("sha256", masked.map(({ viewKey }) => viewKey).join(), "hex");
  return { tiers: new Set(masked.map(({ key }) => key)), suffix: `-${digest.slice(0, 16)}` };
}

/** `taken` is an availability's. */
export function withMaskedTaken({ seats }: Layout, { tiers }: Mask, taken: string): string {
  const bits = Buffer.from(taken, "base64");
  seats.forEach(({ item }, index) => {
    if (tiers.has(item)) bits[index >> 3] = (bits[index >> 3] as number) | (1 << (index & 7));
  });
  return bits.toString("base64");
}
