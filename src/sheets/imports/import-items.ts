import {
  defaultItemTerms,
  maxItemsPerCampaign,
  maxPrice,
  maxStock,
  type NewItem,
} from "../../core/item.ts";
import type { FieldError } from "../../core/refusal.ts";
import { maxCuts } from "../../kinds/bargain/rules/cuts.ts";
import { million } from "../../kinds/draw/rules/proof.ts";
import type { Columns, Row } from "../sheet.ts";
import { type Importer, importer, rowErrorsOf } from "./importer.ts";

export const itemColumns = {
  key: {
    type: "identifier",
    headers: ["编号", "编码", "货号", "商品编号", "商品编码", "sku", "item", "item key", "id"],
    max: 64,
    example: "black",
  },
  name: {
    type: "text",
    headers: ["名称", "商品名称", "商品", "品名", "票档", "票档名称", "title", "product", "tier"],
    isRequired: true,
    max: 200,
    example: "Black, 256 GB",
  },
  price: {
    type: "money",
    headers: ["价格", "售价", "单价", "票价", "秒杀价"],
    isRequired: true,
    min: 0,
    max: maxPrice,
    example: "3999",
  },
  stock: {
    type: "integer",
    headers: ["库存", "数量", "库存数量", "quantity", "qty"],
    isRequired: true,
    min: 0,
    max: maxStock,
    example: "100",
  },
  listPrice: {
    type: "money",
    headers: ["原价", "市场价", "划线价", "original price"],
    min: 0,
    max: maxPrice,
    example: "4999",
  },
  perUserLimit: {
    type: "integer",
    headers: ["限购", "每人限购", "限购数量", "limit", "limit per person"],
    min: 1,
    max: maxStock,
    example: "",
  },
  description: { type: "text", headers: ["描述", "说明", "简介"], max: 2000, example: "" },
} as const satisfies Columns;

const { isRequired: _isRequired, ...optionalStock } = itemColumns.stock;

/** A seated tier has no stock until its seats come. */
export const tierColumns = { ...itemColumns, stock: optionalStock } as const;

export const bargainColumns = {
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
} as const satisfies Columns;

export const prizeColumns = {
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

type ItemRow = Row<Pick<typeof tierColumns, "key" | "name" | "price" | "stock" | "description">> &
  Partial<
    Record<"listPrice" | "perUserLimit" | "floorPrice" | "cuts" | "oddsPpm", number | undefined>
  >;

/** Without a key, the name is the key. */
function toItem({
  key,
  name,
  price,
  stock,
  listPrice,
  perUserLimit,
  description,
  floorPrice,
  cuts,
  oddsPpm,
}: ItemRow): NewItem {
  return {
    ...defaultItemTerms,
    key: key ?? name,
    name,
    price,
    stock: stock ?? 0,
    listPrice: listPrice ?? null,
    perUserLimit: perUserLimit ?? null,
    description: description ?? "",
    details: { floorPrice, cuts, oddsPpm },
  };
}

export function badKeys(
  items: readonly NewItem[],
  rows: readonly { readonly line: number }[],
): FieldError[] {
  const message = 'must be given, as 1 to 64 characters other than "." and ".."';
  return items.flatMap(({ key }, index) =>
    [...key].length > 64 || /^\.\.?$/.test(key)
      ? [{ row: rows[index]?.line, field: "key", message }]
      : [],
  );
}

export function itemImporter(columns: typeof tierColumns | typeof prizeColumns): Importer {
  return importer({
    needs: "campaigns:write",
    maxRows: maxItemsPerCampaign,
    columns: columns as typeof tierColumns,
    async check(rows, { services: { engine }, campaign }) {
      const items = rows.map(toItem);
      return [
        ...badKeys(items, rows),
        ...rowErrorsOf(await engine.tryOut(campaign.id, "addItems", { items }), rows),
      ];
    },
    apply: (rows, { services: { engine }, campaign, deed }) =>
      engine.manage(campaign.id, "addItems", { items: rows.map(toItem) }, deed),
  });
}
