import type { Item } from "../../core/item.ts";
import type { FieldError } from "../../core/refusal.ts";
import { paced } from "../../runtime/paced.ts";
import { badValue } from "../../sheets/faults.ts";
import { type ImportContext, importer } from "../../sheets/imports/importer.ts";
import type { Columns, Row } from "../../sheets/sheet.ts";
import { listItems } from "../../store/items.ts";
import { findSeatFaults, seatIdOf } from "./new-seats.ts";
import { isJsonObject, readPretixPlan } from "./pretix-plan.ts";
import { maxSeats, type Seat, seatKinds } from "./rules/layout.ts";
import { isSeated } from "./rules/places.ts";
import { maxSeatNumber, toSeatNumber } from "./rules/seat-number.ts";
import { foldName } from "./rules/ticket-code.ts";
import { seatKindNamed } from "./seat-kinds.ts";
import { seatingOf } from "./seating.ts";

/** 12A, 12 bis, A12 or A. Anything looser would take a note or a range for a seat. */
const lettered = /^(?:[\d０-９]{1,7}\s?\p{LC}{1,3}|\p{LC}{1,2}[\d０-９]{1,7}|\p{LC})\s?[号座]?$/u;

/** Programs that compute an arc write 6.1e-17 for zero. */
const exponent = /^-?\d(\.\d+)?e(-\d{1,3}|\+?0?[0-8])$/i;
const coordinate = { type: "decimal", orText: exponent, min: -1e9, max: 1e9, example: "" } as const;

const columns = {
  item: {
    type: "identifier",
    headers: [
      "票档",
      "票档编号",
      "票种",
      "价位",
      "商品",
      "tier",
      "key",
      "item key",
      "category",
      "price category",
      "price level",
      "price band",
    ],
    isRequired: true,
    max: 200,
    example: "vip",
  },
  section: {
    type: "identifier",
    headers: [
      "区域",
      "区",
      "分区",
      "看台",
      "区域名称",
      "block",
      "sector",
      "area",
      "zone",
      "section name",
    ],
    isJoined: true,
    isRequired: true,
    max: 100,
    example: "Stalls",
  },
  row: {
    type: "identifier",
    headers: ["排", "排号", "排数", "行", "行号", "row no", "row number", "row name", "row letter"],
    isRequired: true,
    max: 32,
    example: "A",
  },
  number: {
    type: "integer",
    headers: [
      "座号",
      "号",
      "座",
      "座位",
      "座位号",
      "列",
      "seat",
      "seat number",
      "seat no",
      "seat num",
      "座位号码",
    ],
    counterWord: /(?<=[\d０-９])\s*[号座]$/,
    orText: lettered,
    isRequired: true,
    min: 0,
    max: maxSeatNumber,
    example: "1",
  },
  kind: {
    type: "text",
    headers: ["座位类型", "座席类型", "seat kind", "seat type", "type"],
    max: 100,
    example: "",
  },
  id: {
    type: "identifier",
    headers: ["座位编号", "编号", "座位ID", "seat id"],
    max: 160,
    example: "",
  },
  x: { ...coordinate, headers: ["横坐标", "x坐标"] },
  y: { ...coordinate, headers: ["纵坐标", "y坐标"] },
} as const satisfies Columns;

type SeatRow = Row<typeof columns>;

export const seatImporter = importer({
  needs: "campaigns:write",
  maxRows: maxSeats,
  columns,
  readOther: (bytes, options) => (isJsonObject(bytes) ? readPretixPlan(bytes, options) : undefined),

  async check(rows, context) {
    const tiers = await readTiers(context);
    const errors = rows.flatMap(({ line: row, item }): FieldError[] => {
      const tier = findTier(tiers, item);
      if (tier && (isSeated(tier) || tier.total === 0)) return [];
      const message = tier
        ? `${JSON.stringify(item)} is a standing tier. Set its stock to 0 to give it seats`
        : `${JSON.stringify(item)} is not the key or the name of one tier here`;
      return [{ row, field: "item", message }];
    });
    const layout = await seatingOf(context.services.engine).layoutOf(context.campaign);
    const faults = await paced(findSeatFaults(layout, toSeats(rows, tiers)));
    return [
      ...errors,
      ...rows.flatMap(objectToKind),
      ...faults.map(({ index, field, message }) => ({ row: rows[index]?.line, field, message })),
    ];
  },

  async apply(rows, context) {
    const { services, campaign, operatorAction, onSaved } = context;
    const layout = await seatingOf(services.engine).layoutOf(campaign);
    const added = toSeats(rows, await readTiers(context));
    const total = layout.seats.length + added.length;
    return seatingOf(services.engine).edit(
      campaign.id,
      layout,
      { added },
      operatorAction,
      (saved) => onSaved(saved, total),
    );
  },
});

function objectToKind({ line: row, kind }: SeatRow): FieldError[] {
  if (kind === undefined || seatKindNamed(kind) !== undefined) return [];
  const why = `which is not a kind of seat. Write ${seatKinds.join(", ")} or nothing`;
  return [{ row, field: "kind", message: badValue(kind, why).fault }];
}

/** By key, and by a key or name in any case or width where that says which. */
async function readTiers({
  services,
  campaign,
}: ImportContext): Promise<Map<string, Item | undefined>> {
  const items = await services.engine.store.read((session) => listItems(session, campaign.id));
  const tiers = new Map<string, Item | undefined>();
  for (const item of items) {
    for (const name of new Set([item.key, item.name].map(foldName)))
      tiers.set(name, tiers.has(name) ? undefined : item);
  }
  for (const item of items) tiers.set(item.key, item);
  return tiers;
}

function findTier(tiers: Map<string, Item | undefined>, typed: string): Item | undefined {
  return tiers.get(typed) ?? tiers.get(foldName(typed));
}

function toSeats(rows: readonly SeatRow[], tiers: Map<string, Item | undefined>): Seat[] {
  return rows.map(({ id, item, kind, x, y, ...written }) => {
    const section = written.section.normalize("NFC");
    // A program that took the rows for numbers writes 12.0.
    const row = written.row.normalize("NFC").replace(/^(\d+)\.0$/, "$1");
    const number = toSeatNumber(
      typeof written.number === "string"
        ? written.number.replace(/(?<=.)[号座]$/, "")
        : written.number,
    );
    return {
      id: id ?? seatIdOf({ section, row, number }),
      item: findTier(tiers, item)?.key ?? item,
      section,
      row,
      number,
      kind: (kind && seatKindNamed(kind)) || undefined,
      x: x === undefined ? x : Number(x),
      y: y === undefined ? y : Number(y),
    };
  });
}
