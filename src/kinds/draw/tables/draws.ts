import {
  fromRequestColumns,
  RequestTable,
  toRequestColumns,
} from "../../../store/request-table.ts";
import type { RequestTables } from "../../../store/request-tables.ts";
import type { Grant } from "../rules/grant-chances.ts";
import type { Draw } from "../rules/make-draw.ts";

export const drawTable = new RequestTable("draws", toDraw);
export const grantTable = new RequestTable("grants", toGrant);

function toDraw(row: RequestTables["draws"]): Draw {
  return Object.assign(fromRequestColumns(row), {
    number: row.number,
    roll: row.roll,
    rolled: row.rolled,
    prize: row.prize,
    downgrade: row.downgrade,
    wasGranted: row.was_granted === 1,
    orderNo: row.order_no,
    chancesLeft: row.chances_left,
    at: row.created_at,
  });
}

export function toDrawRow(draw: Draw): RequestTables["draws"] {
  return Object.assign(toRequestColumns(draw, draw.at), {
    number: draw.number,
    roll: draw.roll,
    rolled: draw.rolled,
    prize: draw.prize,
    downgrade: draw.downgrade,
    was_granted: Number(draw.wasGranted),
    order_no: draw.orderNo,
    chances_left: draw.chancesLeft,
  });
}

function toGrant(row: RequestTables["grants"]): Grant {
  const { reference, chances, applied, reason, created_at: at } = row;
  return Object.assign(fromRequestColumns(row), { reference, chances, applied, reason, at });
}

export function toGrantRow(grant: Grant): RequestTables["grants"] {
  const { reference, chances, applied, reason, at } = grant;
  return Object.assign(toRequestColumns(grant, at), { reference, chances, applied, reason });
}
