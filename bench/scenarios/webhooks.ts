import { setTimeout as sleep } from "node:timers/promises";
import { manage } from "../calls.ts";
import { measure, warmUp } from "../measure.ts";
import { countOrders } from "../sale.ts";
import { script, startProcess } from "../server-process.ts";
import type { Scenario } from "../turn.ts";
import { newOrders } from "./orders.ts";

interface Reading {
  readonly delivered: number;
  /** In seconds. */
  readonly at: number;
}

/** A smaller one is gone too soon to be timed. */
const leastTimedBacklog = 1000;

/** Orders with one endpoint on all events. Each order makes one event. */
export const ordersWithWebhook: Scenario = async (turn) => {
  const receiver = await startProcess(script("programs/webhook-receiver"), {});
  async function read(): Promise<Reading> {
    const delivered = Number(await (await fetch(receiver.url)).text());
    return { delivered, at: performance.now() / 1000 };
  }

  try {
    await manage(turn, "/webhooks", { url: receiver.url });
    const load = newOrders(turn, turn.saleId);
    await warmUp(turn, load);
    // The rows are last counted just before the burst, and once just after it.
    const readings: Reading[] = [];
    async function countRows(): Promise<number> {
      const [reading, orders] = await Promise.all([read(), countOrders(turn.store, [turn.saleId])]);
      readings.push(reading);
      return orders;
    }
    const figures = await measure(turn, { ...load, countRows });
    const [start, end] = readings.slice(-2) as [Reading, Reading];

    const events = await countOrders(turn.store, [turn.saleId]);
    let last = end;
    while (last.delivered < events && last.at < end.at + turn.burstSeconds) {
      await sleep(20);
      last = await read();
    }
    const backlog = Math.max(0, events - end.delivered);
    if (backlog > 0 && last.delivered === end.delivered)
      throw new Error(`None of ${backlog} waiting events was delivered.`);
    const rate = (from: Reading, to: Reading): number =>
      (to.delivered - from.delivered) / (to.at - from.at);
    const more = {
      "Deliveries/s during the burst": rate(start, end),
      "Events waiting at its end": backlog,
      ...(backlog >= leastTimedBacklog && { "Deliveries/s afterwards": rate(end, last) }),
    };
    return { ...figures, more };
  } finally {
    await receiver.stop();
  }
};
