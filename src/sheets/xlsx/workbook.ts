import { posix } from "node:path";
import { FileFault } from "../faults.ts";
import { saveAsAdvice } from "../other-kinds.ts";
import { Archive } from "./archive.ts";
import { readSharedStrings } from "./strings.ts";
import { readStyles, type Style } from "./styles.ts";
import { localName, readXml } from "./xml.ts";

export interface Worksheet {
  readonly name: string;
  readonly path: string;
  readonly isHidden: boolean;
}

export interface Workbook {
  readonly archive: Archive;
  readonly sheets: readonly Worksheet[];
  readonly strings: readonly string[];
  readonly styles: readonly Style[];
  /** Old Macs count days from 1904. */
  readonly countsFrom1904: boolean;
}

interface Part {
  readonly type: string;
  readonly path: string;
}

const maxSheets = 1000;

export async function openWorkbook(bytes: Buffer): Promise<Workbook> {
  const archive = await Archive.open(bytes);
  const main = pathOf("officeDocument", await relatedParts(archive, ""));
  if (!main?.endsWith(".xml")) throw notAWorkbook();
  const parts = await relatedParts(archive, main);
  const sheets: Worksheet[] = [];
  let countsFrom1904 = false;
  await readXml(archive, main, {
    open(element, attributes) {
      const { name = "", state = "visible", date1904 } = attributes;
      if (element === "workbookPr" && (date1904 === "1" || date1904 === "true")) {
        countsFrom1904 = true;
      }
      if (element !== "sheet") return;
      const id = Object.entries(attributes).find(([key]) => localName(key) === "id")?.[1];
      const part = parts.get(id);
      if (part?.type !== "worksheet") return;
      if (sheets.push({ name, path: part.path, isHidden: state !== "visible" }) > maxSheets) {
        throw new FileFault(`The workbook has more than ${maxSheets} sheets.`, "too_large");
      }
    },
  });
  if (sheets.length === 0) throw notAWorkbook();
  const stringsPath = pathOf("sharedStrings", parts) ?? "";
  const stylesPath = pathOf("styles", parts) ?? "";
  const strings = archive.has(stringsPath) ? await readSharedStrings(archive, stringsPath) : [];
  const styles = archive.has(stylesPath) ? await readStyles(archive, stylesPath) : [];
  return { archive, sheets, strings, styles, countsFrom1904 };
}

type Parts = ReadonlyMap<string | undefined, Part>;

/** By their ids. */
async function relatedParts(archive: Archive, path: string): Promise<Parts> {
  const folder = posix.dirname(path);
  const list = posix.join(folder, "_rels", `${posix.basename(path)}.rels`);
  const parts = new Map<string | undefined, Part>();
  if (!archive.has(list)) return parts;
  await readXml(archive, list, {
    open(name, { Id, Type = "", Target = "" }) {
      if (name !== "Relationship") return;
      const target = posix.resolve("/", folder, Target).slice(1);
      parts.set(Id, { type: posix.basename(Type), path: target });
    },
  });
  return parts;
}

function pathOf(type: string, parts: Parts): string | undefined {
  return [...parts.values()].find((part) => part.type === type)?.path;
}

function notAWorkbook(): FileFault {
  return new FileFault(
    `This is a zip file, such as .ods, .numbers or .docx, but not an xlsx workbook. ${saveAsAdvice}`,
  );
}
