// The queue baseline's consumer: a process that writes one queued order per transaction.
import { Redis } from "ioredis";
import { settings } from "./environment.ts";
import { writeOneOrder } from "./write-one-order.ts";

// With several in flight, the next transaction is already waiting when the lock comes free.
const inFlight = 4;

async function consume(): Promise<void> {
  const redis = new Redis(settings.redisUrl ?? "");
  for (;;) {
    const popped = await redis.blpop("queue", 0);
    if (popped) await writeOneOrder(JSON.parse(popped[1]));
  }
}

console.log("listening on queue");
await Promise.all(Array.from({ length: inFlight }, consume));
