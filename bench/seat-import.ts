import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { importSeats, openHall, seatFile } from "./halls.ts";
import { requireCleanAudit } from "./sale.ts";
import type { Scenario, Turn } from "./turn.ts";

const warmUpSeats = 8000;
/** Kept low: a full crowd would only measure how the import and the sale share a core. */
const pauseMs = 10;
export const stallMs = 1000;

/** The time to import a CSV file of seats, and the waits of another campaign's shoppers meanwhile. */
export function seatImport(seats: number): Scenario {
  return async (turn) => {
    async function importBesideSale(name: string, count: number): Promise<[number, number[]]> {
      const [id, file] = [await openHall(turn), seatFile(name, count)];
      execFileSync("sync");
      const startedAt = performance.now();
      let seconds: number | undefined;
      const [imported, waits] = await Promise.all([
        importSeats(turn, id, file).finally(() => {
          seconds = (performance.now() - startedAt) / 1000;
        }),
        keepBuying(turn, () => seconds !== undefined),
      ]);
      if (imported !== count) throw new Error(`${imported} of ${count} seats were imported.`);
      await requireCleanAudit(turn.store, id);
      return [seconds as number, waits];
    }

    await keepBuying(turn, (orders) => orders === 50);
    // A node's first import is not timed, but it must not stall a sale either.
    const [, earlierWaits] = await importBesideSale("First block", warmUpSeats);
    await importBesideSale("Second block", warmUpSeats);
    const [seconds, waits] = await importBesideSale("Block", seats);

    const longestWaitMs = Math.max(...earlierWaits, ...waits);
    if (longestWaitMs > stallMs) {
      throw new Error(`An import stalled another sale for ${Math.round(longestWaitMs)} ms.`);
    }
    waits.sort((first, second) => first - second);
    const p99Ms = waits[Math.floor(waits.length * 0.99)] as number;
    return { perSecond: seats / seconds, p99Ms, seconds, longestWaitMs };
  };
}

/** Answers how long each order took, in milliseconds. */
async function keepBuying(
  { crowd, url, saleId }: Turn,
  isDone: (orders: number) => boolean,
): Promise<number[]> {
  const waits: number[] = [];
  do {
    const sentAt = performance.now();
    const response = await fetch(`${url}/v1/campaigns/${saleId}/orders`, {
      method: "POST",
      headers: {
        authorization: `Bearer ${crowd.passerBy()}`,
        "content-type": "application/json",
        "idempotency-key": "first",
      },
      body: JSON.stringify({ lines: [{ item: "hot", quantity: 1 }] }),
    });
    const answer = await response.text();
    if (response.status !== 201) throw new Error(`The other sale stopped selling: ${answer}`);
    waits.push(performance.now() - sentAt);
    await sleep(pauseMs);
  } while (!isDone(waits.length));
  return waits;
}
