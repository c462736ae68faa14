import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { pino } from "pino";
import { RedisWaitingRoomStore } from "../src/access/fairness/redis/redis-waiting-room-store.ts";
import { RedisLink } from "../src/runtime/redis/redis-link.ts";
import { startRedis } from "../test/support/services.ts";
import { weighLine } from "./weigh-line.ts";

/** Each answers the bytes that one waiting person takes. A size does not vary, so it needs no rounds. */
export const weighings = {
  "waiting-in-process": weighInProcess,
  "waiting-on-redis": weighOnRedis,
} as const;

export type WeighingName = keyof typeof weighings;

/** Uses a new process: here, freeing the garbage of earlier turns would hide some of the growth. */
async function weighInProcess(): Promise<number> {
  const program = fileURLToPath(new URL("./weigh-local-line.ts", import.meta.url));
  return Number(execFileSync(process.execPath, ["--expose-gc", "--import", "tsx", program]));
}

async function weighOnRedis(): Promise<number> {
  const redis = await startRedis();
  const link = new RedisLink({ url: redis.url, timeoutMs: 30_000 }, pino({ enabled: false }));
  try {
    const memory = new RedisWaitingRoomStore(link, "benchmark");
    // A link counts as reachable only once it has subscribed to something.
    await link.open({ unused: () => {} });
    const bytes = await weighLine(memory, async () =>
      Number(/used_memory:(\d+)/.exec(await link.commands.info("memory"))?.[1]),
    );
    // When Redis fails, the line is quietly kept in this process.
    if ((await link.commands.dbsize()) === 0) throw new Error("The line never reached Redis.");
    return bytes;
  } finally {
    link.close();
    await redis.stop();
  }
}
