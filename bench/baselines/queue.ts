// The queue baseline's API: deduct in Redis, queue the order, and answer before it is stored.
import { readFileSync } from "node:fs";
import { Redis } from "ioredis";
import { type RefusalCode, refuse } from "../../src/core/refusal.ts";
import { listItems } from "../../src/store/items.ts";
import { campaign, settings, store } from "./environment.ts";
import { serveOrders } from "./serve-orders.ts";

const redis = new Redis(settings.redisUrl ?? "", { enableAutoPipelining: true });
const script = await redis.script("LOAD", readFileSync(new URL("./queue.lua", import.meta.url)));
const [item] = await store.read((session) => listItems(session, campaign.id));
await redis.set("stock", item?.available ?? 0);

await serveOrders(async (input, address) => {
  const { userPerSecond, ipPerSecond } = campaign.rateLimits;
  const keys = ["stock", "buyers", "queue", `user:${input.userId}`, `address:${address}`];
  const args = [
    input.userId,
    input.lines[0]?.quantity ?? 0,
    JSON.stringify(input),
    userPerSecond,
    ipPerSecond,
  ];
  const reply = await redis.evalsha(script as string, keys.length, ...keys, ...args);
  return reply === "queued" ? "undecided" : { refusal: refuse(reply as RefusalCode) };
});
