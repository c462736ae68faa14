import Type, { type TSchema } from "typebox";
import { maxPageSize } from "../engine/catalogue.ts";
import { checked, fields, integer, nullable } from "./fields.ts";

export const defaultPageSize = 100;

type PageQuery = {
  cursor: Type.TOptional<Type.TString>;
  limit: Type.TOptional<Type.TInteger>;
};

export function pageQuery(isCursor: (text: string) => boolean): PageQuery {
  const cursor = Type.String({ description: "The `nextCursor` of the page before." });
  return {
    cursor: Type.Optional(checked(cursor, isCursor, "must be the nextCursor of an earlier page")),
    limit: Type.Optional(integer(1, maxPageSize, { default: defaultPageSize })),
  };
}

export function isPosition(text: string): boolean {
  return /^\d{1,15}$/.test(text);
}

export function PageOf<Entry extends TSchema>(
  entry: Entry,
): Type.TObject<{ data: Type.TArray<Entry>; nextCursor: Type.TUnsafe<string | null> }> {
  return Type.Object({ data: Type.Array(entry), nextCursor: nullable(Type.String()) });
}

/** `rows` should hold one more than the limit, if there is one more: that shows a next page. */
export function toPage<Row, Entry>(
  rows: readonly Row[],
  limit: number,
  cursorOf: (row: Row) => string | number,
  present: (row: Row) => Entry,
): { data: Entry[]; nextCursor: string | null } {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    data: rows.slice(0, limit).map((row) => present(row)),
    nextCursor: last === undefined ? null : String(cursorOf(last)),
  };
}

/** A page of records that are listed newest first, by their position in the campaign. */
export async function toRecordPage<Row extends { readonly position: number }, Entry>(
  { cursor, limit = defaultPageSize }: { readonly cursor?: string; readonly limit?: number },
  list: (page: { before: number | undefined; limit: number }) => Promise<readonly Row[]>,
  present: (row: Row) => Entry,
): Promise<{ data: Entry[]; nextCursor: string | null }> {
  const rows = await list({
    before: cursor === undefined ? undefined : Number(cursor),
    limit: limit + 1,
  });
  return toPage(rows, limit, ({ position }) => position, present);
}

/** For a short list that is read whole. It comes whole too, unless a limit is given. */
export const shortListQuery = fields({
  ...pageQuery(isPosition),
  limit: Type.Optional(integer(1, maxPageSize)),
});

export function toShortPage<Entry>(
  all: readonly Entry[],
  { cursor = "0", limit = maxPageSize }: { readonly cursor?: string; readonly limit?: number },
): { data: Entry[]; nextCursor: string | null } {
  const end = Number(cursor) + limit;
  return { data: all.slice(Number(cursor), end), nextCursor: end < all.length ? `${end}` : null };
}

export function toPosition(cursor: string | undefined): number | undefined {
  return cursor === undefined ? undefined : Number(cursor);
}
