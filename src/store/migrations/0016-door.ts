import { searchableName } from "../name-words.ts";
import { inPages } from "../page.ts";
import type { Session } from "../session.ts";
import type { Tables } from "../tables.ts";
import { writeRows } from "../write-rows.ts";
import type { SchemaEditor } from "./schema-editor.ts";

interface StoredOrder {
  readonly buyerName?: string | null;
  readonly places?: readonly {
    readonly code?: string;
    readonly holder?: { readonly name: string; readonly digest: string };
    readonly admission?: object;
    readonly isRefunded?: true;
  }[];
}

/** Tickets are searched by word and by document, and refunded ones do not count as admitted. */
export async function upgradeDoor(schema: SchemaEditor, session: Session): Promise<void> {
  // A confirmation's stored refusal is answered again, and this code is now the kind's own.
  await schema.update(
    `update confirmations
    set refusal = replace(refusal, '{"code":"seat_taken"', '{"caseOf":"sold_out","code":"seat_taken"')
    where refusal like '{"code":"seat_taken"%'`,
  );
  await schema.addColumn("tickets", "document_digest", schema.key(32));
  await schema.createIndex({
    name: "tickets_by_document",
    table: "tickets",
    columns: ["document_digest"],
    where: "document_digest is not null",
  });

  const { db } = session;
  const performances = await db
    .selectFrom("campaigns")
    .select(["id", "details"])
    .where("kind", "=", "ticketing")
    .execute();
  for (const { id, details: stored } of performances) {
    let admitted = 0;
    for await (const orders of ordersOf(session, id)) {
      await rewriteTickets(session, orders);
      const places = orders.flatMap((order) => order.places ?? []);
      admitted += places.filter(({ admission, isRefunded }) => admission && !isRefunded).length;
    }
    const details = JSON.parse(stored ?? "{}");
    if ((details.admitted ?? 0) === admitted) continue;
    await db
      .updateTable("campaigns")
      .set({ details: JSON.stringify({ ...details, admitted }) })
      .where("id", "=", id)
      .execute();
  }
}

/** The stored names have lost their spaces, so they are made again from the orders. */
function rewriteTickets(session: Session, orders: readonly StoredOrder[]): Promise<void> {
  const changes = orders.flatMap(({ places = [], buyerName }) =>
    places.flatMap(({ code, holder }) => {
      const name = holder?.name ?? buyerName;
      if (!code || !name) return [];
      const set = { folded_name: searchableName(name), document_digest: holder?.digest ?? null };
      return { before: { code }, after: { code, ...set } };
    }),
  );
  const target = { table: "tickets", keyColumn: "code" } as const;
  return writeRows(session, target, changes, (row) => row as Tables["tickets"]);
}

async function* ordersOf({ db }: Session, campaignId: string): AsyncGenerator<StoredOrder[]> {
  const pages = inPages<{ position: number; details: string | null }>((last, limit) =>
    db
      .selectFrom("orders")
      .select(["position", "details"])
      .where("campaign_id", "=", campaignId)
      .where("position", ">", last?.position ?? 0)
      .orderBy("position")
      .limit(limit)
      .execute(),
  );
  for await (const page of pages) yield page.map(({ details }) => JSON.parse(details ?? "{}"));
}
