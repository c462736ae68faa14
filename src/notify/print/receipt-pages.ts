import { colours } from "./colours.ts";
import { factGrid, type PageStarter, page, rule } from "./page.ts";
import type { Receipt, ReceiptLine } from "./receipt.ts";
import { type Block, type Pdf, paragraph, row, stack, type TextStyle } from "./typeset.ts";

/** Where each column of the table begins, and where the last one ends. */
const edges = [0, 235, 295, 385, page.width] as const;
const sumsLeft = 200;

export function drawReceipt(
  pdf: Pdf,
  startPage: PageStarter,
  receipt: Receipt,
  colour: string,
): void {
  const { width } = page;
  const [half, muted] = [width / 2, { size: 10, colour: colours.muted }];

  function tableRow(cells: ReceiptLine, style: TextStyle): Block {
    const blocks = cells.map((text, index) => {
      const [from = 0, to = 0] = edges.slice(index);
      const figure = index > 0 ? ({ align: "right", maxLines: 1 } as const) : { maxLines: 4 };
      return [from, paragraph(pdf, text, to - from, { ...style, ...figure })] as const;
    });
    return stack(7, row(...blocks), 7, rule(pdf, width));
  }

  function sumRow([label, amount, isBold]: Receipt["sums"][number]): Block {
    const style = { size: isBold ? 12 : 10, isBold, align: "right", maxLines: 2 } as const;
    return stack(
      7,
      row(
        [sumsLeft, paragraph(pdf, label, edges[3] - sumsLeft, style)],
        [edges[3], paragraph(pdf, amount, width - edges[3], { ...style, maxLines: 1 })],
      ),
    );
  }

  const [name, details] = receipt.seller;
  const seller = stack(
    6,
    paragraph(pdf, name, half, { size: 11, isBold: true, align: "right", maxLines: 3 }),
    paragraph(pdf, details, half, { ...muted, align: "right", maxLines: 14 }),
  );
  const title = paragraph(pdf, receipt.title, half, { size: 26, isBold: true });
  const blocks = [
    stack(rule(pdf, width, colour, 3), 18, row([0, title], [half, seller]), 24),
    factGrid(pdf, receipt.facts, width, 11),
    stack(8, tableRow(receipt.columns, { ...muted, size: 9 })),
    ...receipt.lines.map((line) => tableRow(line, { size: 10 })),
    ...receipt.sums.map(sumRow),
  ];
  let top = startPage("");
  for (const block of blocks) {
    if (top + block.height > page.bottom) top = startPage(receipt.title);
    block.draw(page.left, top);
    top += block.height;
  }
}
