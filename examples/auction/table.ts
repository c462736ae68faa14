import { JournalTable } from "../../src/store/journal-table.ts";
import type { Migration } from "../../src/store/migrations/schema-editor.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../src/store/request-columns.ts";
import type { Strike } from "./rules.ts";

declare module "../../src/store/tables.ts" {
  interface Tables {
    strikes: RequestColumns & { item_key: string; price: number; order_no: string };
  }
}

export const strikeTable = new JournalTable<"strikes", Strike>({
  name: "strikes",
  toValue: (row) => ({
    ...fromRequestColumns(row),
    item: row.item_key,
    price: row.price,
    orderNo: row.order_no,
    at: row.created_at,
  }),
  toRow: (strike) => ({
    ...toRequestColumns(strike, strike.at),
    item_key: strike.item,
    price: strike.price,
    order_no: strike.orderNo,
  }),
});

export const createStrikes: Migration = (schema) =>
  schema.createTable(
    "strikes",
    `campaign_id ${schema.key(32)} not null,
    position bigint not null,
    user_id ${schema.key(128)} not null,
    request_key ${schema.key(64)} not null,
    request_digest ${schema.key(32)} not null,
    created_at bigint not null,
    item_key ${schema.key(64)} not null,
    price bigint not null,
    order_no ${schema.key(32)} not null,
    primary key (campaign_id, position),
    unique (user_id, campaign_id, request_key)`,
  );
