import { Check } from "typebox/value";
import { maxPrice } from "../../core/item.ts";
import type { FieldError } from "../../core/refusal.ts";
import type { ItemSellingTerms, Metadata, PriceType } from "../../core/selling-terms.ts";
import { itemSellingFieldsOut } from "../../schemas/selling.ts";
import { badValue, type CellFault } from "../faults.ts";
import type { Column, Columns, Row } from "../sheet.ts";
import { readNumber } from "../values/number.ts";
import { betweenPairs, betweenShortPairs, readPairs } from "../values/pairs.ts";
import { ppmOf } from "../values/percent.ts";

export const itemSellingColumns = {
  product: {
    type: "identifier",
    headers: [
      "所属商品",
      "款号",
      "spu",
      "spu编码",
      "product key",
      "parent",
      "parent sku",
      "handle",
    ],
    standsInFor: "name",
    max: 200,
    example: "",
  },
  options: {
    type: "text",
    headers: ["规格", "商品规格", "销售属性", "规格属性", "option", "variant", "variant options"],
    max: 500,
    example: "",
  },
  priceTypes: {
    type: "text",
    headers: ["票种", "票种价格", "价格类型", "other prices", "concessions"],
    max: 2000,
    example: "",
  },
  taxRate: {
    type: "percent",
    headers: ["税率", "增值税率", "vat rate", "gst rate", "tax percent"],
    max: 100,
    example: "",
  },
  hidden: { type: "yesOrNo", headers: ["隐藏", "是否隐藏", "hide"], max: 10, example: "" },
  metadata: { type: "text", headers: ["元数据", "自定义数据"], max: 8000, example: "" },
} as const satisfies Columns;

export type SellingCells = Row<typeof itemSellingColumns>;

type Reading<Value> = { readonly value: Value } | CellFault;

/** The terms but for the product, which depends on the other rows. An empty cell sets nothing. */
export function readSellingCells(
  cells: SellingCells,
  currency: string,
): { terms: ItemSellingTerms; errors: FieldError[] } {
  const terms: Record<string, unknown> = {};
  const errors: FieldError[] = [];
  for (const [field, read] of Object.entries(readers)) {
    const text = cells[field as keyof typeof readers];
    if (text === undefined) continue;
    const reading = read(text, currency);
    if ("value" in reading) terms[field] = reading.value;
    else errors.push({ row: cells.line, field, message: reading.fault });
  }
  if (cells.taxRate !== undefined) terms.taxRatePpm = ppmOf(cells.taxRate);
  if (cells.hidden === "yes") terms.hidden = true;
  return { terms, errors };
}

const price: Column = { type: "money", headers: ["价格"], max: maxPrice, example: "" };

const readers = {
  options(text: string): Reading<Record<string, string>> {
    const pairs = readPairs(text, betweenShortPairs, "Colour: Red; Size: 42");
    if ("fault" in pairs) return pairs;
    const value = Object.fromEntries(pairs);
    return Check(itemSellingFieldsOut.options, value)
      ? { value }
      : badValue(
          text,
          "but must have at most 3 options, with names and values of up to 64 characters",
        );
  },

  /** As with an item, the name is the key. */
  priceTypes(text: string, currency: string): Reading<PriceType[]> {
    const pairs = readPairs(text, betweenShortPairs, "Child: 40; Student: 60");
    if ("fault" in pairs) return pairs;
    const value: PriceType[] = [];
    for (const [name, written] of pairs) {
      const context = { currency, separator: undefined, decimalMarks: new Set<never>() };
      const amount = readNumber(written, price, context);
      if (typeof amount !== "number") return amount;
      value.push({ key: name, name, price: amount });
    }
    return Check(itemSellingFieldsOut.priceTypes, value)
      ? { value }
      : badValue(text, "but must have at most 10 price types, with names of up to 64 characters");
  },

  metadata(text: string): Reading<Metadata> {
    const reading = text.startsWith("{") ? readJson(text) : readTexts(text);
    if ("fault" in reading) return reading;
    return Check(itemSellingFieldsOut.metadata, reading.value)
      ? (reading as Reading<Metadata>)
      : badValue(
          text,
          "but must have at most 20 texts, numbers or booleans, of up to 200 characters",
        );
  },
};

function readTexts(text: string): Reading<object> {
  const pairs = readPairs(text, betweenPairs, "erpId: 1001; shelf: A3, or as JSON");
  return "fault" in pairs ? pairs : { value: Object.fromEntries(pairs) };
}

function readJson(text: string): Reading<object> {
  try {
    const value: object = JSON.parse(text);
    const isRounded = (each: unknown): boolean =>
      typeof each === "number" && Math.abs(each) > Number.MAX_SAFE_INTEGER;
    return Object.values(value).some(isRounded)
      ? badValue(text, "which has a number too long to keep exactly. Put it in quotes")
      : { value };
  } catch {
    return badValue(text, "which is not valid JSON");
  }
}
