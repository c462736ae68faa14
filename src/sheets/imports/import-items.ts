import type { Campaign } from "../../core/campaign.ts";
import {
  defaultItemTerms,
  maxItemsPerCampaign,
  maxPrice,
  maxStock,
  type NewItem,
} from "../../core/item.ts";
import type { FieldError } from "../../core/refusal.ts";
import { sharedCommands } from "../../core/rules/shared-commands.ts";
import type { ItemSellingTerms, Product } from "../../core/selling-terms.ts";
import type { Columns, Row } from "../sheet.ts";
import { findProducts, spellingChecker } from "./find-products.ts";
import { type Importer, importer, rowErrorsOf } from "./importer.ts";
import { itemSellingColumns, readSellingCells, type SellingCells } from "./item-selling-columns.ts";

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

/** For the kinds that have every selling feature. */
export const soldItemColumns = { ...itemColumns, ...itemSellingColumns } as const;

type ItemRow = Row<Pick<typeof itemColumns, "key" | "name" | "price" | "description">> &
  SellingCells &
  Partial<Record<"stock" | "listPrice" | "perUserLimit", number | undefined>>;

/** Without a key, the name is the key. A column that only one kind has is a detail. */
function toItem(row: ItemRow, terms: ItemSellingTerms, product: Product | undefined): NewItem {
  // An order's line has only the name, so it must tell the variants apart.
  const chosen = row.name === product?.name ? Object.values(terms.options ?? {}) : [];
  const name = [row.name, ...chosen].join(", ");
  const details = Object.entries(row).filter(
    ([column]) => column !== "line" && !(column in soldItemColumns),
  );
  return {
    ...defaultItemTerms,
    ...terms,
    ...(product && { product: product.key }),
    key: row.key ?? name,
    name,
    price: row.price,
    stock: row.stock ?? 0,
    listPrice: row.listPrice ?? null,
    perUserLimit: row.perUserLimit ?? null,
    description: row.description ?? "",
    details: Object.fromEntries(details),
  };
}

interface Reading {
  readonly input: { readonly items: NewItem[]; readonly products: Product[] };
  /** The row of each item. A row with a cell that cannot be read has none. */
  readonly rows: ItemRow[];
  readonly errors: FieldError[];
}

function readItems(all: readonly ItemRow[], campaign: Campaign): Reading {
  const productOf = findProducts(all, campaign.products);
  const products = [...new Set(productOf)].filter((product) => product !== undefined);
  const reading: Reading = { input: { items: [], products }, rows: [], errors: [] };
  const checkSpellings = spellingChecker(campaign.products);
  for (const [index, row] of all.entries()) {
    const { terms, errors } = readSellingCells(row, campaign.currency);
    const item = toItem(row, terms, productOf[index]);
    errors.push(...checkSpellings(row, item));
    if ([...(item.product ?? "")].length > 64)
      errors.push({
        row: row.line,
        field: "product",
        message: "must be given, as 1 to 64 characters",
      });
    if ([...item.name].length > itemColumns.name.max)
      errors.push({
        row: row.line,
        field: "name",
        message: "is too long to have its options added",
      });
    reading.errors.push(...errors);
    if (errors.length > 0) continue;
    reading.input.items.push(item);
    reading.rows.push(row);
  }
  return reading;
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
    columns: columns as typeof soldItemColumns,
    async check(all, { services: { engine }, campaign }) {
      const { input, rows, errors } = readItems(all, campaign);
      if (rows.length === 0) return errors;
      const outcome = await engine.dryRun(campaign.id, sharedCommands.addItems, input);
      const refused = rowErrorsOf(outcome, rows).map((error) =>
        error.field === "taxRatePpm" ? { ...error, field: "taxRate" } : error,
      );
      return [...errors, ...badKeys(input.items, rows), ...refused];
    },
    apply: (rows, { services: { engine }, campaign, operatorAction }) =>
      engine.manage(
        campaign.id,
        sharedCommands.addItems,
        readItems(rows, campaign).input,
        operatorAction,
      ),
  });
}
