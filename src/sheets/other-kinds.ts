import { encrypted, FileFault } from "./faults.ts";

export const saveAsAdvice = "Save the table as .xlsx or CSV.";

/**
 * Names what an unreadable file is instead. Asked only after reading has failed, because some
 * signatures are plain letters: a CSV file titled "GIFTS" would pass for a picture.
 */
export async function otherKindOfFile(bytes: Buffer): Promise<FileFault | undefined> {
  const { fileTypeFromBuffer } = await import("file-type");
  const kind = await fileTypeFromBuffer(bytes).catch(() => undefined);
  if (!kind) return undefined;
  if (kind.ext !== "cfb") {
    const what = kind.mime.startsWith("image/") ? "a picture" : `a .${kind.ext} file`;
    return new FileFault(`This is ${what}, not a spreadsheet. ${saveAsAdvice}`);
  }
  if (bytes.includes("EncryptedPackage", 0, "utf16le")) return encrypted();
  return new FileFault(`This is an old Office file, such as .xls. ${saveAsAdvice}`);
}
