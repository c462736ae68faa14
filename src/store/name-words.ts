import anyAscii from "any-ascii";

/** The width of the column. */
const maxLength = 100;

/** Not transliterated, since many Chinese and Korean names share one Latin spelling. Nor are emoji. */
const unspelt = String.raw`\p{sc=Han}\p{sc=Hangul}\p{Extended_Pictographic}`;
const spelt = RegExp(`[^${unspelt}]+`, "gu");
const word = RegExp(`[a-z0-9${unspelt}]+`, "gu");
const vowelPoints = /(?=\p{M})[\p{scx=Arabic}\p{scx=Hebrew}]/gu;

const passportSpellings: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

/** A word of a name, as each of the ways to type it: Müller is `muller` and `mueller`. */
export type Spellings = readonly [plain: string, ...others: string[]];

/** The words of a name, without case, accents, width or punctuation. */
export function nameWords(name: string): Spellings[] {
  const text = name.normalize("NFKC").toLowerCase().replace(vowelPoints, "");
  const others = wordsIn(text.replace(/[äöüøå]/g, (letter) => passportSpellings[letter] ?? letter));
  return wordsIn(text).map((plain, index) => {
    const other = others[index] ?? plain;
    return other === plain ? [plain] : [plain, other];
  });
}

/** What is stored to be searched. Second spellings come last, so that the name stays in one piece. */
export function searchableName(name: string): string {
  const words = nameWords(name);
  return cut([...words.map(([plain]) => plain), ...words.flatMap(([, ...rest]) => rest)].join(" "));
}

/** A Chinese or Korean character says as much as two letters. */
export function lengthInLetters(folded: string): number {
  return folded.replace(/[^a-z0-9]/gu, "..").length;
}

function wordsIn(text: string): string[] {
  // An apostrophe joins its word, because people leave it out.
  const folded = text.replace(spelt, (run) => anyAscii(run)).replace(/['`]/g, "");
  return cut(folded.toLowerCase().match(word)?.join(" ") ?? "").match(word) ?? [];
}

function cut(text: string): string {
  return [...text].slice(0, maxLength).join("");
}
