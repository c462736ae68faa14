import { type Refusal, refuse, refuseField } from "../core/refusal.ts";
import { FileFault, NoTable } from "./faults.ts";
import { otherKindOfFile } from "./other-kinds.ts";
import { type Columns, maxFileBytes, type ReadOptions, type Sheet } from "./sheet.ts";

/** Reads CSV or xlsx. What is wrong with the file as a whole is `invalid_file` or `too_large`. */
export async function readSheet<Layout extends Columns>(
  bytes: Buffer,
  columns: Layout,
  options: ReadOptions,
): Promise<Sheet<Layout> | Refusal> {
  if (bytes.length > maxFileBytes) {
    return refuse("too_large", `The file is over ${maxFileBytes / 2 ** 20} MB. Split it up.`);
  }
  const isZip = ["PK\x03\x04", "PK\x05\x06"].includes(bytes.toString("latin1", 0, 4));
  if (isZip && options.encoding !== undefined)
    return refuseField("encoding", "is only for a CSV file, and this is a workbook");
  if (!isZip && options.sheet !== undefined)
    return refuseField("sheet", "is only for a workbook, and this file is not one");
  // The parsers are loaded on first use, so that a server that never imports does not carry them.
  const { readTable } = await (isZip ? import("./xlsx/table.ts") : import("./csv/table.ts"));
  const { readRows } = await import("./rows.ts");
  try {
    const table = await readTable(bytes, columns, options);
    return readRows(table, columns, options) as Sheet<Layout>;
  } catch (error) {
    if (!(error instanceof FileFault)) throw error;
    const otherKind = error instanceof NoTable && !isZip ? await otherKindOfFile(bytes) : undefined;
    const { code, message } = otherKind ?? error;
    return refuse(code, message);
  }
}
