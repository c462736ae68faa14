import { maxPrice } from "../../core/item.ts";
import { itemColumns, itemImporter } from "../../sheets/imports/import-items.ts";
import { itemSellingColumns } from "../../sheets/imports/item-selling-columns.ts";
import type { Columns } from "../../sheets/sheet.ts";
import { maxCuts } from "./rules/cuts.ts";

const bargainColumns = {
  ...itemColumns,
  floorPrice: {
    type: "money",
    headers: ["底价", "最低价", "砍价底价", "floor", "lowest price"],
    isRequired: true,
    min: 0,
    max: maxPrice,
    example: "2999",
  },
  cuts: {
    type: "integer",
    headers: ["砍价人数", "帮砍人数", "砍价次数", "刀数", "helps", "helpers"],
    isRequired: true,
    counterWord: /(?<=[\d０-９])\s*[人次刀]$/,
    min: 1,
    max: maxCuts,
    example: "10",
  },
  taxRate: itemSellingColumns.taxRate,
  metadata: itemSellingColumns.metadata,
} as const satisfies Columns;

export const offerImporter = itemImporter(bargainColumns);
