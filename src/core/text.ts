/** NUL and lone surrogates are refused: each database would reject or alter them in its own way. */
export function isStorableText(text: string): boolean {
  return text.isWellFormed() && !text.includes("\0");
}

export const maxUserIdLength = 128;

export function isUserId(value: unknown): value is string {
  if (typeof value !== "string" || value === "" || !isStorableText(value)) return false;
  return value.length <= maxUserIdLength || [...value].length <= maxUserIdLength;
}

/** For showing to strangers: the first character, and of a longer name the last. */
export function maskName(name: string | undefined): string | null {
  const characters = [...(name?.trim() ?? "")];
  if (characters.length === 0) return null;
  return `${characters[0]}**${characters.length > 2 ? characters.at(-1) : ""}`;
}
