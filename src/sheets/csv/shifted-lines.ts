import type { FieldError } from "../../core/refusal.ts";
import { quote } from "../faults.ts";
import type { Header } from "../header.ts";
import type { Columns } from "../sheet.ts";
import type { Line } from "../table.ts";
import { isNumeric } from "../values/value.ts";

/** CSV rows in which a separator outside quotes, as in `1,280.00`, pushed cells to the right. */
export function findShiftedLines(
  body: readonly Line[],
  header: Header,
  columns: Columns,
): Map<Line, FieldError> {
  const shifted = new Map<Line, FieldError>();
  const last = header.headings.at(-1);
  const headerWidth = header.line.width;
  if (headerWidth === undefined || !last) return shifted;
  const numeric = header.headings.filter(({ name }) => name && isNumeric(columns[name]));
  const lastField = header.headings.findLast(({ name }) => name)?.name ?? "";
  const mayEndEmpty = !columns[last.name ?? ""]?.isRequired;

  // Empty cells past the header are harmless if another row shows that the file is padded with them.
  const habitualWidths = new Set<number>();
  const suspects = new Map<Line, FieldError>();
  for (const line of body) {
    const { row, cells, width = 0 } = line;
    if (width <= last.position + 1) continue;
    const split = numeric.find(({ position }) => splitNumber(line, position));
    const extra = [...cells].find(([position]) => position > last.position)?.[1];
    const cause = split
      ? `seems to be ${quote(splitNumber(line, split.position) ?? "")} split in two`
      : `is followed by ${quote(String(extra))}`;
    const message = `${cause}: the row has more cells than the header. Put quotes around a value that holds the separator, or give the column a header`;
    const error = { row, field: split?.name ?? lastField, message };
    if (extra !== undefined) shifted.set(line, error);
    else if (width > headerWidth && mayEndEmpty && split) suspects.set(line, error);
    else habitualWidths.add(width);
  }
  for (const [line, error] of suspects) {
    if (!habitualWidths.has(line.width ?? 0)) shifted.set(line, error);
  }
  return shifted;
}

function splitNumber({ cells }: Line, position: number): string | undefined {
  const joined = `${cells.get(position)},${cells.get(position + 1)}`;
  return /^\D{0,4}(\d{1,3},\d{3}(\.\d+)?|[\d.]+,\d\d)\D{0,4}$/.test(joined) ? joined : undefined;
}
