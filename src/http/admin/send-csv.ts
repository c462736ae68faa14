import { finished } from "node:stream";
import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify";
import type { FastifyReply } from "fastify";
import { mebibyte } from "../../runtime/byte-cache.ts";
import type { Export } from "../../sheets/exports/export.ts";
import type { Store } from "../../store/store.ts";
import { stalledAfterMs } from "../long-requests.ts";
import { UnreadAnswers } from "../unread-answers.ts";
import { Spool } from "./spool.ts";

export const csvResponse = {
  200: {
    description: "Comma-separated UTF-8.",
    content: { "text/csv": { schema: { type: "string" } } },
  },
};

/** Text that Excel takes for a number or a date, and so rounds, strips of zeros or rewrites. */
const alteredByExcel = /^(?:0\d+|\d{12,}|\d+e\d+|\d\d?[-/]\d\d?)$/i;

/** It starts like a formula, but as text it would be left out of a sum. */
const negativeAmount = /^-\d+\.\d+$/;

const onDisk = new UnreadAnswers(2048);
/** Counting each file as this much at least also bounds the number of open files. */
const leastSpoolBytes = 8 * mebibyte;

/**
 * Streams one snapshot, which is read at the database's pace whatever the client's is. A failure
 * midway cuts the connection, so a short file cannot look whole.
 */
export async function sendCsv(
  reply: FastifyReply,
  store: Store,
  { name, columns, guarded = {}, records }: Export,
): Promise<FastifyReply> {
  const shown = columns.filter(
    (column) => !guarded[column] || reply.request.permissions.includes(guarded[column]),
  );
  await store.exportSnapshot(async (session) => {
    if (reply.raw.destroyed) return;
    const spool: Spool = await Spool.open((bytes) =>
      onDisk.hold(reply, spool, Math.max(bytes, leastSpoolBytes)),
    );
    // Excel needs the BOM to read UTF-8, and would run a cell that starts like a formula.
    const csv = stringify({
      columns: shown,
      header: true,
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
      quoted_match: /[\r\n]/,
      cast: {
        // A cell with options of its own is many times slower.
        string: (value) => {
          if (negativeAmount.test(value)) return { value, escape_formulas: false };
          return alteredByExcel.test(value) ? `'${value}` : value;
        },
      },
    });
    // This is also called for a client that has already left.
    finished(reply.raw, () => spool.destroy());
    reply.raw.setTimeout(stalledAfterMs, () => reply.raw.destroy());
    reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", `attachment; filename="${name}.csv"`)
      .send(spool);
    // The failure reaches the client through the stream.
    await pipeline(toRows(records(session), shown), csv, spool).catch(() => {});
  });
  return reply;
}

/** Given objects, the library would parse each column's name as a path, for every cell. */
async function* toRows(
  records: AsyncIterable<object>,
  columns: readonly string[],
): AsyncGenerator<unknown[]> {
  for await (const record of records)
    yield columns.map((column) => (record as Record<string, unknown>)[column]);
}
