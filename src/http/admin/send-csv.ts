import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify";
import type { FastifyReply } from "fastify";
import type { Permission } from "../../identity/permissions.ts";
import { snapshotIdleSeconds } from "../../store/dialects/dialect.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";

export interface Export {
  /** The file's, without `.csv`. */
  readonly name: string;
  readonly columns: readonly string[];
  /** Columns that are left out for a caller who lacks the permission. */
  readonly guarded?: Readonly<Record<string, Permission>>;
  records(session: Session): AsyncGenerator<object>;
}

export const csvResponse = {
  200: {
    description: "Comma-separated UTF-8.",
    content: { "text/csv": { schema: { type: "string" } } },
  },
};

/** Text that Excel takes for a number or a date, and so rounds, strips of zeros or rewrites. */
const alteredByExcel = /^(?:0\d+|\d{12,}|\d+e\d+|\d\d?[-/]\d\d?)$/i;

/** Streams one snapshot. A failure midway cuts the connection, so a short file cannot look whole. */
export async function sendCsv(
  reply: FastifyReply,
  store: Store,
  { name, columns, guarded = {}, records }: Export,
): Promise<FastifyReply> {
  await store.snapshot(async (session) => {
    // Excel needs the BOM to read UTF-8, and would run a cell that starts like a formula.
    const csv = stringify({
      columns: columns.filter(
        (column) => !guarded[column] || reply.request.permissions.includes(guarded[column]),
      ),
      header: true,
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
      quoted_match: /[\r\n]/,
      cast: {
        number: (value) => ({ value: `${value}`, escape_formulas: false }),
        string: (value) => (alteredByExcel.test(value) ? `'${value}` : value),
      },
    });
    reply.raw.setTimeout(snapshotIdleSeconds * 1000, () => reply.raw.destroy());
    reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", `attachment; filename="${name}.csv"`)
      .send(csv);
    // The failure reaches the client through the stream.
    await pipeline(records(session), csv).catch(() => {});
  });
  return reply;
}
