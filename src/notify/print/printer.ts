import type { Logo } from "./logo.ts";
import type { PdfContent } from "./pdf.ts";

/** Work that takes too much CPU for a thread that has anything else to do. Each loads its own libraries. */
export const printJobs = {
  pdf: async (content: PdfContent): Promise<Uint8Array> =>
    (await import("./pdf.ts")).makePdf(content),

  logo: async (picture: Uint8Array): Promise<Logo | undefined> =>
    (await import("./logo.ts")).shrinkLogo(picture),

  /** As PNG files. */
  async qrCodes(codes: readonly string[]): Promise<Uint8Array[]> {
    const { toBuffer } = await import("qrcode");
    // Grey, and with no search for the best filter, which would take most of the time.
    const rendererOpts = { colorType: 0, filterType: 2, deflateStrategy: 0 };
    const options = { errorCorrectionLevel: "Q", scale: 7, rendererOpts } as const;
    return Promise.all(codes.map((code) => toBuffer(code, options)));
  },
};

export type Printer = typeof printJobs & {
  /** Whether so much waits that someone who asks now should come back later. */
  isBusy(): boolean;
};
