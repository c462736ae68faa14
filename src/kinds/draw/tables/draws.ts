import { JournalTable } from "../../../store/journal-table.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../../store/request-columns.ts";
import type { Tables } from "../../../store/tables.ts";
import type { Grant } from "../rules/grant-chances.ts";
import type { Draw } from "../rules/make-draw.ts";
import type { Downgrade } from "../rules/proof.ts";

declare module "../../../store/tables.ts" {
  interface Tables {
    draws: RequestColumns & {
      number: number;
      roll: number;
      rolled: string | null;
      prize: string | null;
      downgrade: Downgrade | null;
      was_granted: number;
      order_no: string | null;
      chances_left: number | null;
    };
    grants: RequestColumns & {
      reference: string;
      chances: number;
      applied: number;
      reason: string | null;
    };
  }
}

export const drawTable = new JournalTable({ name: "draws", toValue: toDraw, toRow: toDrawRow });
export const grantTable = new JournalTable({
  name: "grants",
  toValue: toGrant,
  toRow: toGrantRow,
  isByOperators: true,
});

function toDraw(row: Tables["draws"]): Draw {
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

function toDrawRow(draw: Draw): Tables["draws"] {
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

function toGrant(row: Tables["grants"]): Grant {
  const { reference, chances, applied, reason, created_at: at } = row;
  return Object.assign(fromRequestColumns(row), { reference, chances, applied, reason, at });
}

function toGrantRow(grant: Grant): Tables["grants"] {
  const { reference, chances, applied, reason, at } = grant;
  return Object.assign(toRequestColumns(grant, at), { reference, chances, applied, reason });
}
