import { pairKey, splitPairKey } from "../../core/pair-key.ts";
import { JournalTable } from "../../store/journal-table.ts";
import {
  fromRequestColumns,
  type RequestColumns,
  toRequestColumns,
} from "../../store/request-columns.ts";
import type { Session } from "../../store/session.ts";
import type { Tables } from "../../store/tables.ts";
import type { Bargain, BargainStatus, Help } from "./rules/bargain.ts";

declare module "../../store/tables.ts" {
  interface Tables {
    bargains: RequestColumns & {
      id: string;
      item_key: string;
      masked_name: string | null;
      address: string | null;
      curve: string | null;
      start_price: number;
      floor_price: number;
      price: number;
      cuts: number;
      cuts_made: number;
      status: BargainStatus;
      expires_at: number;
      order_no: string | null;
    };
    helps: RequestColumns & {
      bargain_id: string;
      number: number;
      void_number: number | null;
      cut: number;
      masked_name: string | null;
    };
  }
}

export const bargainTable = new JournalTable({
  name: "bargains",
  toValue: toBargain,
  toRow: toBargainRow,
  key: { of: ({ id }) => id, find: findBargains },
  updates: { keyColumn: "id", deltaColumns: ["price", "cuts_made"] },
});

export const helpTable: JournalTable<"helps", Help> = new JournalTable({
  name: "helps",
  toValue: toHelp,
  toRow: toHelpRow,
  key: {
    of: ({ bargainId, userId }) => pairKey(bargainId, userId),
    find: (session, keys) => findHelps(session, keys.map(splitPairKey)),
  },
});

export async function findBargains(
  { db, dialect }: Session,
  ids: readonly string[],
): Promise<Bargain[]> {
  const select = db.selectFrom("bargains").selectAll().where(dialect.isOneOf("id", ids));
  return (await select.execute()).map(toBargain);
}

export function findHelps(
  session: Session,
  keys: readonly (readonly [bargainId: string, userId: string])[],
): Promise<Help[]> {
  return helpTable.find(session, ["bargain_id", "user_id"], keys);
}

/** Newest first, from the one with this number. */
export async function listHelpsOn(
  { db }: Session,
  bargainId: string,
  { from, limit }: { readonly from: number; readonly limit: number },
): Promise<Help[]> {
  const rows = await db
    .selectFrom("helps")
    .selectAll()
    .where("bargain_id", "=", bargainId)
    .where("number", ">", 0)
    .where("number", "<=", from)
    .orderBy("number", "desc")
    .limit(limit)
    .execute();
  return rows.map(toHelp);
}

function toBargain(row: Tables["bargains"]): Bargain {
  return Object.assign(fromRequestColumns(row), {
    id: row.id,
    item: row.item_key,
    maskedName: row.masked_name,
    address: JSON.parse(row.address ?? "null"),
    curve: JSON.parse(row.curve ?? "null"),
    startPrice: row.start_price,
    floorPrice: row.floor_price,
    price: row.price,
    cuts: row.cuts,
    cutsMade: row.cuts_made,
    status: row.status,
    expiresAt: row.expires_at,
    orderNo: row.order_no,
    createdAt: row.created_at,
  });
}

function toBargainRow(bargain: Bargain): Tables["bargains"] {
  return Object.assign(toRequestColumns(bargain, bargain.createdAt), {
    id: bargain.id,
    item_key: bargain.item,
    masked_name: bargain.maskedName,
    address: bargain.address && JSON.stringify(bargain.address),
    curve: bargain.curve && JSON.stringify(bargain.curve),
    start_price: bargain.startPrice,
    floor_price: bargain.floorPrice,
    price: bargain.price,
    cuts: bargain.cuts,
    cuts_made: bargain.cutsMade,
    status: bargain.status,
    expires_at: bargain.expiresAt,
    order_no: bargain.orderNo,
  });
}

function toHelp(row: Tables["helps"]): Help {
  return Object.assign(fromRequestColumns(row), {
    bargainId: row.bargain_id,
    number: row.void_number ?? row.number,
    isVoid: row.void_number !== null,
    cut: row.cut,
    maskedName: row.masked_name,
    at: row.created_at,
  });
}

function toHelpRow(help: Help): Tables["helps"] {
  return Object.assign(toRequestColumns(help, help.at), {
    bargain_id: help.bargainId,
    // A void help must not take the number of the next real one.
    number: help.isVoid ? -help.position : help.number,
    void_number: help.isVoid ? help.number : null,
    cut: help.cut,
    masked_name: help.maskedName,
  });
}
