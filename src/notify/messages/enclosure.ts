import { calendarFile, calendarType } from "../calendar.ts";
import type { Passes } from "../print/passes.ts";
import { type Printing, printOrder, type Reader } from "../print/print-order.ts";

interface MailFile {
  readonly filename: string;
  readonly contentType: string;
  readonly content: Buffer | string;
}

export interface Carried {
  readonly reader: Reader;
  readonly passes: Passes;
}

/** The passes that a mail carries. */
export interface Enclosure {
  readonly passes: Passes;
  /** PNG files, for as many of the passes as the mail shows. The PDF has them all. */
  readonly qrCodes: readonly Uint8Array[];
  readonly files: readonly MailFile[];
}

/** Gmail cuts a mail short at about 100 kB, and some programs list each picture as a file. */
const mostShown = 10;

export async function enclose(
  printing: Printing,
  { reader, passes }: Carried,
  url: string | undefined,
): Promise<Enclosure> {
  const { fileName, event, each } = passes;
  const [pdf, qrCodes] = await Promise.all([
    printOrder(printing, reader, passes),
    printing.printer.qrCodes(each.slice(0, mostShown).map(({ code }) => code)),
  ]);
  const files = [
    pdf && { filename: `${fileName}.pdf`, contentType: "application/pdf", content: pdf },
    event && {
      filename: `${fileName}.ics`,
      contentType: calendarType,
      content: calendarFile({ ...event, url }),
    },
  ];
  return { passes, qrCodes, files: files.filter((file) => file !== undefined) };
}

/** Twilio takes 1,600 characters, and a code with its comma has 21. */
const mostInText = 50;

/** What a text message says after its sentence. Usually that is nothing. */
export function codesInText({ beforeCodes, each }: Passes): string {
  if (beforeCodes === undefined) return "";
  const codes = each.slice(0, mostInText).map(({ printedCode }) => printedCode);
  return `\n${beforeCodes}${codes.join(", ")}${each.length > codes.length ? ", …" : ""}`;
}
