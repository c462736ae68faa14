import anyAscii from "any-ascii";
import { type Font, openSync } from "fontkit";
import { fontFiles, pathOfFont } from "./font-files.ts";

/** A stretch of text in one font. */
export interface Run {
  readonly font: Font;
  readonly text: string;
  /** It is to look bold, and its font is not. */
  readonly isThickened: boolean;
}

/** All documents share these, since reading a font's tables takes longer than the rest of a PDF. */
const opened = new Map<string, Font>();

function fontIn(file: string): Font {
  const font = opened.get(file) ?? open(file);
  opened.set(file, font);
  return font;
}

function open(file: string): Font {
  const font = openSync(pathOfFont(file)) as Font;
  const layout = font.layout.bind(font);
  // With these a letter such as ị becomes two glyphs, and is lost when the text is copied or read aloud.
  font.layout = (text) => layout(text, { ccmp: false, liga: false });
  return font;
}

function fontFor(character: string, isBold: boolean): Font | undefined {
  const file = [isBold ? fontFiles.bold : fontFiles.regular, fontFiles.han].find((each) =>
    fontIn(each).hasGlyphForCodePoint(character.codePointAt(0) as number),
  );
  return file === undefined ? undefined : fontIn(file);
}

/** Spells in Latin letters what no font has, since an empty box would tell the door nothing. */
export function printable(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[^\S\n]/g, " ")
    .replace(/(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/[^\n -~]/gu, (each) => (fontFor(each, false) ? each : anyAscii(each)));
}

/** For a line of printable text. */
export function runsOf(line: string, isBold: boolean): Run[] {
  const runs: { font: Font; text: string; isThickened: boolean }[] = [];
  const first = fontIn(isBold ? fontFiles.bold : fontFiles.regular);
  for (const text of line) {
    const [font, last] = [fontFor(text, isBold) ?? first, runs.at(-1)];
    if (last?.font === font) last.text += text;
    else runs.push({ font, text, isThickened: isBold && font !== first });
  }
  return runs;
}
