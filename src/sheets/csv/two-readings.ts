import iconv from "iconv-lite";
import { FileFault, quote } from "../faults.ts";

/** In UTF-8, each of these is two bytes that in GBK are a common Chinese character: Ů is 女. */
const isAlsoChinese = (character: string): boolean =>
  character < "\u0800" && character.charCodeAt(0) % 64 > 32;

/** Where Chinese would not stand: inside a Latin word, or as a price's sign. */
const plainlyWestern = /[a-z][^\0-\x7f\p{Lu}¥]|[^\0-\x7f¥][a-z]|(?<!\w)[¥£] ?\d/u;

/** Takes text that was read as UTF-8, and refuses it if nothing in it says that it is not GBK. */
export function refuseTwoReadings(text: string): void {
  let first: number | undefined;
  for (const { 0: character, index } of text.matchAll(/[^\0-\x7f]/g)) {
    if (!isAlsoChinese(character)) return;
    first ??= index;
  }
  if (first === undefined || plainlyWestern.test(text)) return;
  const sample = text.charAt(first);
  const inGbk = iconv.decode(Buffer.from(sample), "gbk");
  throw new FileFault(
    `The file can be read in two ways: line ${text.slice(0, first).split("\n").length} has ` +
      `${quote(sample)} in UTF-8, or ${quote(inGbk)} in GBK. Set \`encoding\` to utf-8 or gbk, or save it as xlsx.`,
  );
}
