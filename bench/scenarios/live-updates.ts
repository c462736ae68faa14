import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { WebSocket } from "ws";
import { ask, forwardedFor, order } from "../calls.ts";
import { quantile, untilWarm } from "../measure.ts";
import type { Scenario } from "../turn.ts";

const patienceMs = 15_000;

/**
 * That many sockets watch the sale, which takes one order at a time. The rate is sockets told ÷ the
 * time from the first to the last of them. The p99 is from sending an order to a socket's update.
 */
export function watchLive(watchers: number): Scenario {
  return async (turn) => {
    const url = `${turn.url.replace("http", "ws")}/v1/live`;
    let heardAt: number[] = [];
    // They close with the server.
    await pLimit(64).map(Array.from({ length: watchers }), async (_, index) => {
      const socket = new WebSocket(url, { headers: forwardedFor(index) });
      await once(socket, "open");
      socket.send(JSON.stringify({ campaignIds: [turn.saleId] }));
      await once(socket, "message", { signal: AbortSignal.timeout(patienceMs) });
      socket.on("error", () => socket.terminate());
      socket.on("message", (message: Buffer) => {
        if (message.includes('"type":"stock"')) heardAt.push(performance.now());
      });
    });

    async function tellAll(): Promise<number[]> {
      heardAt = [];
      const sentAt = performance.now();
      await ask(turn, order(turn.saleId));
      while (heardAt.length < watchers) {
        if (performance.now() > sentAt + patienceMs)
          throw new Error(`${heardAt.length} of ${watchers} sockets heard of an order.`);
        await sleep(10);
      }
      return heardAt.map((at) => at - sentAt);
    }

    await tellAll();
    await untilWarm(turn);
    const updates: number[][] = [];
    while (updates.length < 2 * turn.burstSeconds) updates.push(await tellAll());
    const spreads = updates.map((waits) => quantile(waits, 1) - quantile(waits, 0));
    const perSecond = (watchers * 1000) / quantile(spreads, 0.5);
    return { perSecond, p99Ms: quantile(updates.flat(), 0.99) };
  };
}
