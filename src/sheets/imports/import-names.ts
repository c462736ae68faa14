export const importNames = ["items", "seats", "tracking", "codes", "chances"] as const;
export type ImportName = (typeof importNames)[number];
