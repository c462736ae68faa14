export const importNames = ["items", "seats", "tracking"] as const;
export type ImportName = (typeof importNames)[number];
