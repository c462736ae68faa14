import type { Cell, Line } from "../table.ts";
import { damaged } from "./archive.ts";
import { toCell } from "./cell.ts";
import { TextGatherer } from "./strings.ts";
import type { Workbook, Worksheet } from "./workbook.ts";
import { type Attributes, scanXml } from "./xml.ts";

const maxColumns = 16_384;

/** `B7` is row 7, position 1. */
export function parseReference(reference: string): { row: number; position: number } {
  const [, letters, row] = /^([A-Z]{1,3})(\d+)$/.exec(reference) ?? [];
  if (!letters) throw damaged();
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(row), position: column - 1 };
}

export async function* worksheetLines(
  workbook: Workbook,
  { path }: Worksheet,
  onMerge?: (range: string) => void,
): AsyncGenerator<Line[]> {
  const batch: Line[] = [];
  const [value, inline] = [new TextGatherer("v"), new TextGatherer("t")];
  let cells = new Map<number, Cell>();
  let cellAttributes: Attributes = {};
  let hasFormula = false;
  // Rows and cells that give no reference follow the one before.
  let row = 0;
  let position = -1;
  const pieces = scanXml(workbook.archive, path, {
    open(name, attributes) {
      value.open(name);
      inline.open(name);
      if (name === "row") {
        row = Number(attributes.r ?? row + 1);
        if (!Number.isSafeInteger(row)) throw damaged();
        position = -1;
      } else if (name === "c") {
        position = attributes.r ? parseReference(attributes.r).position : position + 1;
        if (position >= maxColumns) throw damaged();
        cellAttributes = attributes;
        hasFormula = false;
      } else if (name === "f") hasFormula = true;
      else if (name === "mergeCell" && attributes.ref) onMerge?.(attributes.ref);
    },
    text(text) {
      value.text(text);
      inline.text(text);
    },
    close(name) {
      value.close(name);
      inline.close(name);
      if (name === "c") {
        const cell = toCell(
          { value: value.take(), inline: inline.take(), hasFormula },
          cellAttributes,
          workbook,
        );
        if (cell !== "") cells.set(position, cell);
      } else if (name === "row" && cells.size > 0) {
        batch.push({ row, cells });
        cells = new Map();
      }
    },
  });
  for await (const _ of pieces) yield batch.splice(0);
}
