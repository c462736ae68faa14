import iconv from "iconv-lite";
import { encodingAdvice, FileFault, NoTable, quote } from "../faults.ts";
import { Pace } from "../pace.ts";
import { detectEncoding } from "./detect-encoding.ts";
import { refuseTwoReadings } from "./two-readings.ts";

const chunkBytes = 64 * 1024;

export async function decode(bytes: Buffer, chosen: string | undefined): Promise<string> {
  const detected = chosen === undefined ? await detectEncoding(bytes) : undefined;
  const encoding = chosen ?? detected?.replace(/-sig$/, "");
  if (encoding === undefined)
    throw new NoTable(`The file's encoding cannot be told. ${encodingAdvice}.`);
  if (!iconv.encodingExists(encoding)) {
    throw new FileFault(`The encoding ${quote(encoding)} is not known. ${encodingAdvice}.`);
  }
  const decoder = iconv.getDecoder(encoding);
  const pace = new Pace();
  let text = "";
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    if (pace.isDue) await pace.rest();
    text += decoder.write(bytes.subarray(start, start + chunkBytes));
  }
  if (detected === "utf-8") refuseTwoReadings(text);
  return text + (decoder.end() ?? "");
}
