import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify";
import type { FastifyReply } from "fastify";
import { type Order, refundedAmount } from "../../domain/order.ts";
import { snapshotIdleSeconds } from "../../store/dialects/dialect.ts";
import { listCampaignOrders } from "../../store/orders.ts";
import { inPages } from "../../store/page.ts";
import type { Session } from "../../store/session.ts";
import type { Store } from "../../store/store.ts";
import { iso } from "../schemas/fields.ts";
import { Address } from "../schemas/order.ts";

const columns = [
  "no",
  "userId",
  "status",
  "amount",
  "currency",
  "createdAt",
  "items",
  "quantity",
  ...Object.keys(Address.properties),
  "note",
  "trackingNumber",
  "refunded",
];

/** Streams one snapshot. A failure midway cuts the connection, so a short file cannot look whole. */
export async function sendOrdersCsv(
  reply: FastifyReply,
  store: Store,
  campaignId: string,
): Promise<void> {
  await store.snapshot(async (session) => {
    // Excel needs the BOM to read UTF-8, and would run a cell that starts like a formula.
    const csv = stringify({
      columns,
      header: true,
      bom: true,
      escape_formulas: true,
      record_delimiter: "windows",
      quoted_match: /[\r\n]/,
    });
    reply.raw.setTimeout(snapshotIdleSeconds * 1000, () => reply.raw.destroy());
    reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", `attachment; filename="orders-${campaignId}.csv"`)
      .send(csv);
    // The failure reaches the client through the stream.
    await pipeline(records(session, campaignId), csv).catch(() => {});
  });
}

async function* records(session: Session, campaignId: string): AsyncGenerator<object> {
  const pages = inPages<Order>((last, limit) =>
    listCampaignOrders(session, campaignId, { after: last?.position ?? 0, limit }),
  );
  for await (const page of pages) {
    for (const order of page) {
      yield {
        ...order,
        ...order.address,
        refunded: refundedAmount(order),
        createdAt: iso(order.createdAt),
        items: order.lines.map(({ item, quantity }) => `${item} × ${quantity}`).join("; "),
        quantity: order.lines.reduce((sum, { quantity }) => sum + quantity, 0),
      };
    }
  }
}
