import type { Archive } from "./archive.ts";
import { readXml } from "./xml.ts";

export interface Style {
  /** Empty for Excel's built-in formats. */
  readonly format: string;
  readonly isDate: boolean;
}

/** Excel's own limit. */
const maxFormatLength = 255;

/** ECMA-376 part 1, 18.8.30. Those from 27 to 36 and from 50 to 58 are East Asian. */
const builtInDateRanges = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;

/** By the index that cells give. Only its format tells a date from a number. */
export async function readStyles(archive: Archive, path: string): Promise<Style[]> {
  const custom = new Map<number, Style>();
  const styles: Style[] = [];
  let isInCellStyles = false;
  await readXml(archive, path, {
    open(name, { numFmtId, formatCode = "" }) {
      const id = Number(numFmtId);
      if (name === "cellXfs") isInCellStyles = true;
      if (name === "numFmt") custom.set(id, customStyle(formatCode.slice(0, maxFormatLength)));
      if (name === "xf" && isInCellStyles) styles.push(custom.get(id) ?? builtInStyle(id));
    },
    close(name) {
      if (name === "cellXfs") isInCellStyles = false;
    },
  });
  return styles;
}

function builtInStyle(id: number): Style {
  return { format: "", isDate: builtInDateRanges.some(([from, to]) => id >= from && id <= to) };
}

function customStyle(format: string): Style {
  const codes = format.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  return { format, isDate: /[ymdhs]/i.test(codes) };
}
