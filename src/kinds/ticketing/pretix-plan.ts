import Type, { type Static } from "typebox";
import { Compile } from "typebox/compile";
import { isRefusal, type Refusal, refuse, refuseField } from "../../core/refusal.ts";
import { isStorableText } from "../../core/text.ts";
import { tooManyRows } from "../../sheets/faults.ts";
import type { ReadOptions } from "../../sheets/sheet.ts";
import { maxSeats, type Seat } from "./rules/layout.ts";
import { toSeatNumber } from "./rules/seat-number.ts";
import { seatKindNamed } from "./seat-kinds.ts";

function name(maxLength: number): Type.TString {
  return Type.Refine(
    Type.String({ maxLength }),
    (text) => text.trim() !== "" && isStorableText(text),
    () => "must not be blank, or contain NUL or a lone surrogate",
  );
}

const Coordinate = Type.Number({ minimum: -1e8, maximum: 1e8 });
const Position = Type.Object({ x: Coordinate, y: Coordinate });

// The parts of pretix's seating-plan.schema.json that are read, with Rushgate's own lengths.
const PlanRow = Type.Object({
  row_number: name(32),
  row_label: Type.Optional(Type.Union([Type.String(), Type.Null()])),
  position: Type.Optional(Position),
  seats: Type.Array(
    Type.Object({
      seat_guid: name(160),
      seat_number: name(32),
      category: Type.String({ maxLength: 200 }),
      position: Position,
    }),
  ),
});
const Zone = Type.Object({
  name: Type.Optional(Type.String({ maxLength: 100 })),
  position: Position,
  rows: Type.Array(PlanRow),
  areas: Type.Optional(Type.Array(Type.Unknown())),
});
const Plan = Type.Object({ zones: Type.Array(Zone) });
const planShape = Compile(Plan);

interface PlanSheet {
  /** `line` counts the seats in the file's order. */
  readonly rows: readonly PlanSeat[];
  readonly errors: readonly [];
  readonly ignoredHeaders: readonly string[];
}

interface PlanSeat extends Omit<Seat, "column"> {
  readonly line: number;
  readonly kind: Seat["kind"];
  readonly x: number;
  readonly y: number;
}

/** Also recognises UTF-16, so that such a file gets an encoding error instead of being read as CSV. */
export function isJsonObject(bytes: Buffer): boolean {
  return /^[\s\0\xbb\xbf\xef\xfe\xff]*\{[\s\0]*["}]/.test(bytes.toString("latin1", 0, 1024));
}

/** Zones become sections, categories name tiers, and each row ranks from its middle outwards. */
export function readPretixPlan(bytes: Buffer, options: ReadOptions): PlanSheet | Refusal {
  for (const option of ["encoding", "sheet"] as const)
    if (options[option] !== undefined) return refuseField(option, "is not for a JSON file");
  const plan = parsePlan(bytes);
  if (isRefusal(plan)) return plan;
  const count = plan.zones
    .flatMap(({ rows }) => rows)
    .reduce((sum, row) => sum + row.seats.length, 0);
  if (count === 0) return refuse("invalid_file", "The seating plan has no seats.");
  if (count > maxSeats) return refuse("too_large", tooManyRows(maxSeats).message);

  const rows: PlanSeat[] = [];
  for (const [at, zone] of plan.zones.entries()) {
    const section = zone.name?.trim() || `${at + 1}`;
    const rowNames = rowNamesIn(zone);
    for (const [rowAt, { seats, position = { x: 0, y: 0 } }] of zone.rows.entries()) {
      const row = rowNames[rowAt] as string;
      if (!isStorableText(section + row) || [...row].length > 32) {
        const where = `/zones/${at}/rows/${rowAt}`;
        return refuse("invalid_file", `The label or zone name of ${where} is too long or garbled.`);
      }
      const middle = rows.length + (seats.length + 1) / 2;
      const read = seats.map(
        (seat, seatAt): PlanSeat => ({
          line: rows.length + seatAt + 1,
          item: seat.category.trim(),
          section,
          row,
          number: toSeatNumber(seat.seat_number),
          kind: seatKindNamed(seat.category) ?? undefined,
          id: seat.seat_guid,
          // A seat's position is within its row, and a row's within its zone.
          x: zone.position.x + position.x + seat.position.x,
          y: zone.position.y + position.y + seat.position.y,
        }),
      );
      read.sort((first, second) => Math.abs(first.line - middle) - Math.abs(second.line - middle));
      for (const seat of read) rows.push(seat);
    }
  }
  const hasAreas = plan.zones.some(({ areas }) => areas?.length);
  return { rows, errors: [], ignoredHeaders: hasAreas ? ["areas"] : [] };
}

function parsePlan(bytes: Buffer): Static<typeof Plan> | Refusal {
  let plan: unknown;
  try {
    plan = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    const cause = (error as Error).message.toWellFormed();
    return refuse("invalid_file", `The file is not valid JSON in UTF-8: ${cause}.`);
  }
  // Only the zones, since a member named `code` would pass for a refusal.
  if (planShape.Check(plan)) return { zones: plan.zones };
  const [fault] = planShape.Errors(plan);
  const cause = `${fault?.instancePath || "it"} ${fault?.message}`;
  return refuse("invalid_file", `This JSON cannot be read as a pretix seating plan: ${cause}.`);
}

/** Blocks in one zone may each have a row 1, which only their labels tell apart. */
function rowNamesIn({ rows }: Static<typeof Zone>): string[] {
  const labelOf = ({ row_number, row_label }: Static<typeof PlanRow>): string =>
    (row_label?.trim() ? row_label.split("%s").join(row_number) : row_number).trim();
  const labels = new Map(rows.map((row) => [row.row_number, labelOf(row)]));
  const needsLabels = rows.some((row) => labels.get(row.row_number) !== labelOf(row));
  return rows.map((row) => (needsLabels ? labelOf(row) : row.row_number.trim()));
}
