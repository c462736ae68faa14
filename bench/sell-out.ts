import { execFileSync } from "node:child_process";
import { listItems } from "../src/store/items.ts";
import type { Burst } from "./crowd.ts";
import { importSeats, openHall, seatFile } from "./halls.ts";
import { countOrders, requireCleanAudit } from "./sale.ts";
import type { Scenario, Turn } from "./turn.ts";

/** About as many orders as a plain sale's warm-up takes. */
const warmUp = { halls: 4, seats: 8000 };

/** Orders committed ÷ the time from the first request until the last seat of the last hall is held. */
export function sellOut(hallCount: number, seats: number): Scenario {
  return async (turn) => {
    const rehearsals = await openHalls(turn, "Rehearsal", warmUp.halls, warmUp.seats);
    const halls = await openHalls(turn, "Night", hallCount, seats);
    turn.crowd.prepare(0, 2);
    execFileSync("sync");
    const { tokensUsed } = await fill(turn, 0, rehearsals, warmUp.seats);

    const ordersBefore = await countOrders(turn.store);
    const { seconds, p99Ms, statuses } = await fill(turn, tokensUsed, halls, seats);
    const orders = (await countOrders(turn.store)) - ordersBefore;
    if (orders !== statuses[201]) {
      throw new Error(`${statuses[201]} parties were told yes, but ${orders} orders were stored.`);
    }
    for (const id of halls) {
      const [tier] = await turn.store.read((session) => listItems(session, id));
      if (tier?.held !== seats) throw new Error(`${tier?.held} of ${seats} seats were taken.`);
      await requireCleanAudit(turn.store, id);
    }
    return { perSecond: orders / seconds, p99Ms };
  };
}

async function openHalls(
  turn: Turn,
  name: string,
  count: number,
  seats: number,
): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) {
    const id = await openHall(turn);
    await importSeats(turn, id, seatFile(`${name} ${ids.length + 1} block`, seats));
    ids.push(id);
  }
  return ids;
}

async function fill(
  { crowd, url }: Turn,
  firstShopper: number,
  halls: readonly string[],
  seats: number,
): Promise<Burst> {
  const burst = await crowd.sendUntilDone("sell-out.lua", url, firstShopper, [
    `${seats}`,
    ...halls,
  ]);
  const { 201: _seated, 409: _notTogether, 410: _tooLate, ...others } = burst.statuses;
  if (burst.socketErrors > 0 || Object.keys(others).length > 0) {
    throw new Error(`Every answer should be 201, 409 or 410: ${JSON.stringify(burst)}`);
  }
  return burst;
}
