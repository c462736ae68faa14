import { badValue, type CellFault, quote } from "../faults.ts";

type Pair = readonly [name: string, value: string];

/** In text of any kind, such as a URL, nothing else can be taken to end a value. */
export const betweenPairs = /[;；\n]/;

/** Between short words people also put a bar, a comma or a slash, and in Chinese a space. */
export const betweenShortPairs =
  /[;；\n|｜]|[,，、](?=\s*\p{L}[\p{L} ]*[:：=＝])|\/(?=\s*\p{L}+\s*[:：=＝])|\s(?=\p{Script=Han}+[:：=＝])/u;

/** Reads `Colour: Red; Size: 42`, in the order in which it is written. */
export function readPairs(text: string, between: RegExp, example: string): Pair[] | CellFault {
  const unreadable = badValue(text, `but must be written like ${example}`);
  const pairs: Pair[] = [];
  for (const piece of text.split(between).filter((each) => each.trim() !== "")) {
    const [, name, value] =
      /^([^:：=＝]*)[:：=＝](.*)$/s.exec(piece)?.map((part) => part.trim()) ?? [];
    // A value that holds another name has lost its separator.
    if (!name || !value || /[\s,，]\p{L}[\p{L}\p{N}_]*\s*[:：=＝]/u.test(value)) return unreadable;
    if (pairs.some(([earlier]) => earlier === name))
      return badValue(text, `which has ${quote(name)} twice`);
    pairs.push([name, value]);
  }
  return pairs.length > 0 ? pairs : unreadable;
}
