// PDFKit wraps text in one font only, and a name can need two.
import { LineBreaker } from "linebreak";
import { colours } from "./colours.ts";
import { printable, type Run, runsOf } from "./fonts.ts";

export type Pdf = PDFKit.PDFDocument;

export interface TextStyle {
  readonly size: number;
  readonly isBold?: boolean;
  readonly colour?: string;
  readonly align?: keyof typeof shareOfGap;
  /** Longer text is set smaller, to take no more room than this many lines. */
  readonly maxLines?: number;
}

/** Something that has been measured, and can be drawn any number of times. */
export interface Block {
  readonly height: number;
  draw(left: number, top: number): void;
}

const shareOfGap = { left: 0, centre: 0.5, right: 1 };
const lineHeight = 1.4;
const baseline = 1.05;

export function paragraph(pdf: Pdf, text: string, width: number, style: TextStyle): Block {
  const { isBold = false, colour = colours.text, align = "left", maxLines = Infinity } = style;
  const widthOf = (line: string, size: number): number =>
    runsOf(line, isBold).reduce((sum, run) => sum + widthOfRun(pdf, run, size), 0);
  const clean = printable(text).trim();
  const wrapAt = (size: number): string[] => wrap(clean, (line) => widthOf(line, size) <= width);
  let { size } = style;
  let lines = wrapAt(size);
  while (lines.length * size > maxLines * style.size) {
    size *= 0.85;
    lines = wrapAt(size);
  }
  return {
    height: lines.length * size * lineHeight,
    draw(left, top): void {
      pdf.fillColor(colour);
      for (const [index, line] of lines.entries()) {
        let x = left + (width - widthOf(line, size)) * shareOfGap[align];
        const y = top + size * (index * lineHeight + baseline);
        for (const run of runsOf(line, isBold)) {
          const advance = widthOfRun(pdf, run, size);
          const stroke = run.isThickened;
          if (stroke) pdf.strokeColor(colour).lineWidth(size / 36);
          pdf.text(run.text, x, y, {
            lineBreak: false,
            baseline: "alphabetic",
            fill: true,
            stroke,
          });
          x += advance;
        }
      }
    },
  };
}

/** It leaves the run's font selected. */
function widthOfRun(pdf: Pdf, { font, text }: Run, size: number): number {
  // PDFKit takes an open font too, which its types do not say.
  return pdf.font(font as unknown as Uint8Array, size).widthOfString(text);
}

function wrap(text: string, fits: (line: string) => boolean): string[] {
  if (text === "") return [];
  if (!text.includes("\n") && fits(text)) return [text];
  const lines = [""];
  for (const { substring, required } of new LineBreaker(text)) {
    const word = substring.replace("\n", "");
    for (const piece of fits(word.trimEnd()) ? [word] : word) {
      const line = lines.pop() ?? "";
      lines.push(
        ...(line === "" || fits((line + piece).trimEnd()) ? [line + piece] : [line, piece]),
      );
    }
    if (required) lines.push("");
  }
  return lines.map((line) => line.trimEnd()).filter((line) => line !== "");
}

/** One below the other. A number is a gap. */
export function stack(...parts: (Block | number)[]): Block {
  const blocks = parts.map((part) =>
    typeof part === "number" ? { height: part, draw() {} } : part,
  );
  return {
    height: blocks.reduce((sum, { height }) => sum + height, 0),
    draw(left, top): void {
      let y = top;
      for (const block of blocks) {
        block.draw(left, y);
        y += block.height;
      }
    },
  };
}

/** Side by side, each at its distance from the left. */
export function row(...cells: (readonly [offset: number, Block])[]): Block {
  return {
    height: Math.max(...cells.map(([, { height }]) => height)),
    draw(left, top): void {
      for (const [offset, block] of cells) block.draw(left + offset, top);
    },
  };
}
