import { create as createQrCode } from "qrcode";
import { colours, textColourOn } from "./colours.ts";
import { factGrid, type PageStarter, page, rule } from "./page.ts";
import type { Passes } from "./passes.ts";
import { type Block, type Pdf, paragraph, stack } from "./typeset.ts";

const padding = 26;
const radius = 12;
const inner = page.width - 2 * padding;
const qrSide = 168;
/** More than the four modules that scanners need. */
const quietZone = 34;
const note = { size: 9, colour: colours.muted, align: "centre" } as const;

/** A page for each pass. */
export function drawPasses(pdf: Pdf, startPage: PageStarter, passes: Passes, colour: string): void {
  const { left, width } = page;
  const onColour = textColourOn(colour);
  const heading = stack(
    20,
    paragraph(pdf, passes.title, inner, { size: 24, isBold: true, colour: onColour, maxLines: 2 }),
    paragraph(pdf, passes.subtitle, inner, { size: 13, colour: onColour, maxLines: 1 }),
    20,
  );
  const shared = factGrid(pdf, passes.facts, inner, 13);
  const advice = paragraph(pdf, passes.advice, inner, note);

  for (const { code, printedCode, caption, facts, reference } of passes.each) {
    const top = startPage(caption);
    const details = stack(
      heading,
      18,
      shared,
      rule(pdf, inner),
      12,
      factGrid(pdf, facts, inner, 13),
      4,
    );
    const stub = stack(
      quietZone,
      qrCode(pdf, code),
      quietZone,
      paragraph(pdf, printedCode, inner, { size: 16, isBold: true, align: "centre" }),
      6,
      advice,
      20,
    );
    const [tear, height] = [top + details.height, details.height + stub.height];
    pdf.save().roundedRect(left, top, width, height, radius).clip();
    pdf.rect(left, top, width, heading.height).fill(colour).restore();
    pdf.roundedRect(left, top, width, height, radius).lineWidth(1).stroke(colours.line);
    pdf
      .moveTo(left, tear)
      .lineTo(left + width, tear)
      .dash(4, { space: 4 })
      .stroke()
      .undash();
    const smallPrint = paragraph(pdf, reference, inner, note);
    stack(details, stub, 8, smallPrint).draw(left + padding, top);
  }
}

/** As one shape, so that it is sharp at any size and shows no seams. */
function qrCode(pdf: Pdf, code: string): Block {
  const { modules } = createQrCode(code, { errorCorrectionLevel: "Q" });
  return {
    height: qrSide,
    draw(left, top): void {
      pdf
        .save()
        .translate(left + (inner - qrSide) / 2, top)
        .scale(qrSide / modules.size);
      for (let y = 0; y < modules.size; y++)
        for (let x = 0; x < modules.size; x++) if (modules.get(y, x)) pdf.rect(x, y, 1, 1);
      pdf.fill("#000000").restore();
    },
  };
}
