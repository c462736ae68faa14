import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import type { Language } from "../../core/language.ts";
import type { Brand } from "./branding.ts";
import { pageStarter } from "./page.ts";
import { drawPasses } from "./pass-pages.ts";
import type { Passes } from "./passes.ts";
import type { Receipt } from "./receipt.ts";
import { drawReceipt } from "./receipt-pages.ts";

export interface PdfContent {
  readonly brand: Brand;
  readonly language: Language;
  readonly passes: Passes;
  readonly receipt: Receipt | undefined;
}

export function makePdf({ brand, language, passes, receipt }: PdfContent): Promise<Uint8Array> {
  const pdf = new PdfDocument({
    autoFirstPage: false,
    // Otherwise each document would load Helvetica.
    font: "",
    lang: language,
    info: { Title: passes.title, Author: brand.name, Creator: "Rushgate" },
  });
  const startPage = pageStarter(pdf, brand);
  drawPasses(pdf, startPage, passes, brand.colour);
  if (receipt) drawReceipt(pdf, startPage, receipt, brand.colour);
  pdf.end();
  return buffer(pdf);
}
