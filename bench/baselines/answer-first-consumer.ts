// The answer-first design's consumer: it stores each group of queued orders with one statement.
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { found } from "../../src/http/answer.ts";
import { toPlaceOrder } from "../../src/schemas/place-order.ts";
import { listItems } from "../../src/store/items.ts";
import { toOrderRow } from "../../src/store/orders.ts";
import type { LedgerRow, OrderRow } from "../../src/store/tables.ts";
import type { QueuedOrder } from "./answer-first.ts";
import { campaign, settings, store } from "./environment.ts";
import { holdOrder } from "./hold-order.ts";

const groupSize = 500;
// Nobody waits for the consumer, so it lets a group fill and leaves the cores to the API.
const fillMs = 20;

const storeGroup = `
  with stored as (insert into orders select * from json_populate_recordset(null::orders, $2)),
    logged as (insert into ledger select * from json_populate_recordset(null::ledger, $3)),
    counted as (update items set available = $4, held = $5 where campaign_id = $1)
  update campaigns set ledger_length = $6 where id = $1`;

const redis = new Redis(settings.redisUrl ?? "");
// It is the only writer, so it keeps the counters and needs neither a lock nor a read.
let item = found((await store.read((session) => listItems(session, campaign.id)))[0], "item");
let { ledger_length: seq } = await store.read(({ db }) =>
  db
    .selectFrom("campaigns")
    .select("ledger_length")
    .where("id", "=", campaign.id)
    .executeTakeFirstOrThrow(),
);

console.log("listening on queue");
for (;;) {
  const queued = (await redis.lpop("queue", groupSize)) ?? [];
  const orders: OrderRow[] = [];
  const entries: LedgerRow[] = [];
  for (const text of queued) {
    const [userId, key, body]: QueuedOrder = JSON.parse(text);
    const input = toPlaceOrder({ userId, name: null }, key, body);
    const { order, entry, after } = holdOrder(input, item, ++seq);
    orders.push(toOrderRow(order));
    entries.push(entry);
    item = { ...item, ...after };
  }
  if (queued.length > 0) {
    const rows = [JSON.stringify(orders), JSON.stringify(entries)];
    // A lone statement commits by itself, so it needs no transaction.
    await store.read((session) =>
      session.query(storeGroup, [campaign.id, ...rows, item.available, item.held, seq]),
    );
  }
  if (queued.length < groupSize) await sleep(fillMs);
}
