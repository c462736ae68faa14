import type { SeatKind } from "./rules/layout.ts";

const words: readonly [SeatKind | null, RegExp][] = [
  ["wheelchair", /^(wheelchair(accessible)?|accessible|轮椅|无障碍)$/],
  ["companion", /^((wheelchair)?companion|carer|陪同|陪护)$/],
  [
    "restricted_view",
    /^((restricted|obstructed|limited|partial)(view)?|视[线野](受限|遮挡|不良))$/,
  ],
  [null, /^(standard|normal|regular|ordinary|none|普通|标准|无|)$/],
];

/** The kind that people's words name. Null for an ordinary seat, and undefined for unknown words. */
export function seatKindNamed(text: string): SeatKind | null | undefined {
  const word = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]/gu, "")
    .replace(/(seat|space|place)s?$|[座席]位?$|位$/, "");
  return words.find(([, pattern]) => pattern.test(word))?.[0];
}
