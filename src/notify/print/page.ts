// What the pages of a PDF have in common. Lengths are in points.
import type { Brand } from "./branding.ts";
import { colours } from "./colours.ts";
import type { Fact } from "./passes.ts";
import { type Block, type Pdf, paragraph, row, stack } from "./typeset.ts";

/** A4, with margins that also leave it whole on US Letter. */
export const page = { left: 56, top: 44, width: 483, bottom: 780 };

const logoBox = { width: 140, height: 32 };
const gutter = 20;

/** Starts a page with the shop's logo and name, and gives the height at which its content begins. */
export type PageStarter = (caption: string) => number;

export function pageStarter(pdf: Pdf, { name, logo }: Brand): PageStarter {
  const { left, top, width } = page;
  const scale = logo ? Math.min(logoBox.width / logo.width, logoBox.height / logo.height) : 0;
  const indent = logo ? logo.width * scale + 10 : 0;
  // PDFKit embeds a picture once only if it is named by text.
  const picture = logo && `data:image/jpeg;base64,${Buffer.from(logo.jpeg).toString("base64")}`;
  const shop = paragraph(pdf, name, width - indent - 120, { size: 14, isBold: true, maxLines: 1 });
  const topOf = (height: number): number => top + (logoBox.height - height) / 2;
  return (caption) => {
    pdf.addPage({ size: "A4", margin: 0 });
    if (picture) pdf.image(picture, left, topOf(logo.height * scale), { scale });
    shop.draw(left + indent, topOf(shop.height));
    const corner = paragraph(pdf, caption, width, {
      size: 10,
      colour: colours.muted,
      align: "right",
    });
    corner.draw(left, topOf(corner.height));
    return top + logoBox.height + 16;
  };
}

/** In two columns. */
export function factGrid(pdf: Pdf, facts: readonly Fact[], width: number, size: number): Block {
  const column = (width - gutter) / 2;
  const cells = facts.map(([label, value], index) => {
    const cell = stack(
      paragraph(pdf, label, column, { size: 9, colour: colours.muted }),
      paragraph(pdf, value, column, { size, isBold: true, maxLines: 2 }),
      12,
    );
    return [(index % 2) * (column + gutter), cell] as const;
  });
  return stack(...cells.flatMap((_, at) => (at % 2 ? [] : row(...cells.slice(at, at + 2)))));
}

export function rule(pdf: Pdf, width: number, colour = colours.line, height = 0.75): Block {
  return { height, draw: (left, top) => void pdf.rect(left, top, width, height).fill(colour) };
}
