import {
  defaultItemTerms,
  maxItemsPerCampaign,
  maxPrice,
  maxStock,
  type NewItem,
} from "../../core/item.ts";
import type { FieldError } from "../../core/refusal.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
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

type ItemRow = Row<Pick<typeof itemColumns, "key" | "name" | "price" | "description">> &
  Partial<Record<"stock" | "listPrice" | "perUserLimit", number | undefined>>;

/** Without a key, the name is the key. A column that only one kind has is a detail. */
function toItem({
  key,
  name,
  price,
  stock,
  listPrice,
  perUserLimit,
  description,
  line: _line,
  ...details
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
    details,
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

export function itemImporter(
  columns: Columns & Record<"key" | "name" | "price", unknown>,
): Importer {
  return importer({
    needs: "campaigns:write",
    maxRows: maxItemsPerCampaign,
    columns: columns as typeof itemColumns,
    async check(rows, { services: { engine }, campaign }) {
      const items = rows.map(toItem);
      return [
        ...badKeys(items, rows),
        ...rowErrorsOf(await engine.dryRun(campaign.id, sharedCommands.addItems, { items }), rows),
      ];
    },
    apply: (rows, { services: { engine }, campaign, operatorAction }) =>
      engine.manage(
        campaign.id,
        sharedCommands.addItems,
        { items: rows.map(toItem) },
        operatorAction,
      ),
  });
}
