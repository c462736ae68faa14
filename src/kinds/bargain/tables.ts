import { fromRequestColumns, RequestTable, toRequestColumns } from "../../store/request-table.ts";
import type { RequestTables } from "../../store/request-tables.ts";
import type { Session } from "../../store/session.ts";
import type { Bargain, Help } from "./rules/bargain.ts";

export const bargainTable = new RequestTable("bargains", toBargain);
export const helpTable = new RequestTable("helps", toHelp);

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

function toBargain(row: RequestTables["bargains"]): Bargain {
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

export function toBargainRow(bargain: Bargain): RequestTables["bargains"] {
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

function toHelp(row: RequestTables["helps"]): Help {
  return Object.assign(fromRequestColumns(row), {
    bargainId: row.bargain_id,
    number: row.void_number ?? row.number,
    isVoid: row.void_number !== null,
    cut: row.cut,
    maskedName: row.masked_name,
    at: row.created_at,
  });
}

export function toHelpRow(help: Help): RequestTables["helps"] {
  return Object.assign(toRequestColumns(help, help.at), {
    bargain_id: help.bargainId,
    // A void help must not take the number of the next real one.
    number: help.isVoid ? -help.position : help.number,
    void_number: help.isVoid ? help.number : null,
    cut: help.cut,
    masked_name: help.maskedName,
  });
}
