import iconv from "iconv-lite";
import { encodingAdvice, FileFault, NoTable, quote } from "../faults.ts";
import type { ReadOptions } from "../sheet.ts";
import { detectEncoding } from "./detect-encoding.ts";
import { legacyEncodingOf } from "./legacy-encoding.ts";

export async function decode(
  bytes: Buffer,
  { encoding: chosen, timeZone, currency }: ReadOptions,
): Promise<{ text: string; encoding: string }> {
  const encoding = chosen ?? (await detectEncoding(bytes, legacyEncodingOf(timeZone, currency)));
  if (encoding === undefined)
    throw new NoTable(`The file's encoding cannot be told. ${encodingAdvice}.`);
  if (!iconv.encodingExists(encoding)) {
    throw new FileFault(`The encoding ${quote(encoding)} is not known. ${encodingAdvice}.`);
  }
  return { text: iconv.decode(bytes, encoding), encoding };
}
