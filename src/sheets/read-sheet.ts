import type { Refusal } from "../domain/refusal.ts";
import type { Columns, ReadOptions, Sheet } from "./sheet.ts";

/** Reads CSV or xlsx. What is wrong with the file as a whole is `invalid_file` or `too_large`. */
export async function readSheet<Layout extends Columns>(
  _bytes: Buffer,
  _columns: Layout,
  _options: ReadOptions,
): Promise<Sheet<Layout> | Refusal> {
  throw new Error("To be written.");
}
