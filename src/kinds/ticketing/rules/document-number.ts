/** The one spelling of a document's number: capitals and digits, however it was typed. */
export function normaliseDocument(typed: string): string | undefined {
  const number = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, "")
    .replace(/×$/, "X");
  return /^[0-9A-Z]{4,32}$/.test(number) ? number : undefined;
}
