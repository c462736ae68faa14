import { expect } from "vitest";
import { readSheet } from "../../src/sheets/read-sheet.ts";

export const itemColumns = {
  key: { type: "identifier", headers: ["编号"], isRequired: true, max: 30, example: "mug" },
  name: { type: "text", headers: ["名称"], isRequired: true, max: 40, example: "马克杯, blue" },
  price: { type: "money", headers: ["价格"], isRequired: true, max: 1e9, example: "12.50" },
  stock: { type: "integer", headers: ["库存"], max: 1e6, example: "5" },
  listPrice: { type: "money", headers: ["原价"], max: 1e9, example: "20" },
};

/** Bytes are read as they are. A string is given as UTF-8, which saves starting the detector. */
export function readItems(file, options = {}, columns = itemColumns) {
  return readSheet(Buffer.from(file), columns, {
    currency: "CNY",
    timeZone: "Asia/Shanghai",
    maxRows: 1000,
    encoding: typeof file === "string" ? "utf-8" : undefined,
    ...options,
  });
}

export function refusal(words, code = "invalid_file") {
  return { code, detail: expect.stringContaining(words) };
}
