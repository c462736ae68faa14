import { itemColumns, itemImporter } from "../../sheets/imports/import-items.ts";
import type { Columns } from "../../sheets/sheet.ts";
import { million } from "./rules/proof.ts";

const prizeColumns = {
  key: { ...itemColumns.key, headers: ["编号", "奖品编号", "编码", "item", "item key", "id"] },
  name: { ...itemColumns.name, headers: ["名称", "奖品名称", "奖品", "title", "prize"] },
  price: { ...itemColumns.price, headers: ["价值", "价格", "单价", "value", "cost"] },
  stock: itemColumns.stock,
  oddsPpm: {
    type: "integer",
    headers: ["每百万次中奖数", "odds per million", "ppm"],
    isRequired: true,
    min: 0,
    max: million,
    example: "1000",
  },
  description: itemColumns.description,
} as const satisfies Columns;

export const prizeImporter = itemImporter(prizeColumns);
