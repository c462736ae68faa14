import { stringify } from "csv-stringify/sync";
import type { Columns } from "./sheet.ts";

/** CSV with the headers and one example row. The BOM makes Excel open it as UTF-8. */
export function template(columns: Columns, language: "en" | "zh-CN"): string {
  const entries = Object.entries(columns);
  const header = entries.map(([name, { headers }]) => (language === "en" ? name : headers[0]));
  const example = entries.map(([, column]) => column.example);
  return stringify([header, example], {
    bom: true,
    record_delimiter: "windows",
    escape_formulas: true,
  });
}
