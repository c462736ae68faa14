// The answer-first design's API: deduct in Redis, queue the order, and answer before it is stored.
// It is a bare Fastify route with the product's token check, so it pays for nothing else of ours.
import { readFileSync } from "node:fs";
import Fastify from "fastify";
import { Redis } from "ioredis";
import type { Static } from "typebox";
import { createTokenReader } from "../../src/access/identity/shopper-tokens.ts";
import { isRefusal } from "../../src/core/refusal.ts";
import { bearerOf } from "../../src/http/credentials.ts";
import { loadSecrets } from "../../src/runtime/config/secrets.ts";
import { tuneHeap } from "../../src/runtime/heap.ts";
import type { OrderIn } from "../../src/schemas/place-order.ts";
import { listItems } from "../../src/store/items.ts";
import { campaign, settings, store } from "./environment.ts";

export type QueuedOrder = [userId: string, key: string, body: Static<typeof OrderIn>];

tuneHeap();
const redis = new Redis(settings.redisUrl ?? "", { enableAutoPipelining: true });
const lua = readFileSync(new URL("./answer-first.lua", import.meta.url));
const script = (await redis.script("LOAD", lua)) as string;
const [item] = await store.read((session) => listItems(session, campaign.id));
await redis.set("stock", item?.available ?? 0);

const readToken = createTokenReader(loadSecrets(settings));
const { userPerSecond, ipPerSecond } = campaign.rateLimits;
const statuses: Record<string, number> = {
  queued: 202,
  limit_reached: 409,
  sold_out: 410,
  rate_limited: 429,
};

const app = Fastify();
app.post<{ Body: QueuedOrder[2] }>("/v1/campaigns/:id/orders", async (request, reply) => {
  const shopper = readToken(bearerOf(request) ?? "");
  if (isRefusal(shopper)) return reply.code(401).send(shopper);
  const { userId } = shopper;
  const order: QueuedOrder = [userId, String(request.headers["idempotency-key"]), request.body];
  const quantity = request.body.lines[0]?.quantity ?? 0;
  const status = (await redis.evalsha(
    script,
    5,
    ...["stock", "buyers", "queue", `user:${userId}`, `address:${request.ip}`],
    ...[userId, quantity, JSON.stringify(order), userPerSecond, ipPerSecond],
  )) as string;
  reply.code(statuses[status] ?? 500);
  return { status };
});
console.log(`listening on ${await app.listen({ host: "127.0.0.1", port: 0 })}`);
