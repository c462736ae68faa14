import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { listItems } from "../../src/store/items.ts";
import { createKey, get, longHolds, manage, openCampaign, order, post } from "../calls.ts";
import { type Load, quantile, timed, untilWarm, warmAndMeasure, withTrickle } from "../measure.ts";
import { countOrders } from "../sale.ts";
import { shuffled } from "../shuffled.ts";
import type { Scenario, Turn } from "../turn.ts";
import { asBrowser } from "./pages.ts";

const smallHall = 8000;

/** Publishes a performance with one empty tier. `run` imports its seats, in sections of 25 rows of 40. */
export async function prepareImport(
  turn: Turn,
  seats: number,
  price = 128_000,
): Promise<{ readonly id: string; run(): Promise<void> }> {
  const items = [{ key: "seat", name: "Stands", price, seats: [] }];
  const id = await openCampaign(turn, { kind: "ticketing", ...longHolds, perUserLimit: 4, items });
  // Halls that are alike share their storage.
  const name = `Block ${randomInt(1e9)}`;
  const lines = Array.from({ length: seats }, (_, index) => {
    const [section, row] = [Math.floor(index / 1000), Math.floor(index / 40) % 25];
    return `seat,${name} ${section + 1},${row + 1},${(index % 40) + 1}\n`;
  });
  const [path, file] = [
    `/campaigns/${id}/import/seats`,
    `item,section,row,number\n${lines.join("")}`,
  ];
  async function run(): Promise<void> {
    const { imported } = await manage<{ imported: number }>(turn, path, file);
    if (imported !== seats) throw new Error(`${imported} of ${seats} seats were imported.`);
  }
  return { id, run };
}

/** Orders committed ÷ the time from the first request until the last seat of the last hall is held. */
export function sellOut(hallCount: number, seats: number): Scenario {
  return async (turn) => {
    const rehearsals = await openHalls(turn, 4, smallHall);
    const halls = await openHalls(turn, hallCount, seats);
    const rehearsal = parties(turn, rehearsals, smallHall);
    const figures = await warmAndMeasure(turn, parties(turn, halls, seats), rehearsal);
    for (const id of halls) {
      const [tier] = await turn.store.read((session) => listItems(session, id));
      if (tier?.held !== seats) throw new Error(`${tier?.held} of ${seats} seats were taken.`);
    }
    return figures;
  };
}

/** The time to import a file of seats, and the waits of another sale's few shoppers meanwhile. */
export function seatImport(seats: number): Scenario {
  return async (turn) => {
    async function importBesideSale(count: number): Promise<[number, number[]]> {
      const { run } = await prepareImport(turn, count);
      execFileSync("sync");
      return withTrickle(turn, order(turn.saleId), timed(run));
    }

    await withTrickle(turn, order(turn.saleId), untilWarm(turn));
    // A node's first import is not timed, but a stall in it counts.
    const [, earlierWaits] = await importBesideSale(smallHall);
    await importBesideSale(smallHall);
    const [importMs, waits] = await importBesideSale(seats);
    const more = {
      "The import, s": importMs / 1000,
      "Longest wait in another sale, ms": Math.max(...earlierWaits, ...waits),
    };
    return { perSecond: (seats * 1000) / importMs, p99Ms: quantile(waits, 0.99), more };
  };
}

/** Reads of which seats are taken, in a hall that is a quarter full and goes on selling. */
export function readAvailability(seats: number): Scenario {
  return async (turn) => {
    const id = await seatPairs(turn, seats, seats / 8);
    const calls = [asBrowser(get(`/v1/campaigns/${id}/seats/availability`))];
    const reading = warmAndMeasure(turn, { calls, statuses: [200] });
    return (await withTrickle(turn, order(id, "seat"), reading))[0];
  };
}

/** Every ticket of a full hall is admitted once, in random order. The first third is the warm-up. */
export function checkIn(seats: number): Scenario {
  return async (turn) => {
    const [id, key] = [
      await seatPairs(turn, seats, seats / 2),
      await createKey(turn, "tickets:admit"),
    ];
    const tickets = await turn.store.read(({ db }) =>
      db.selectFrom("tickets").select("code").where("campaign_id", "=", id).execute(),
    );
    const path = `/v1/admin/campaigns/${id}/check-ins`;
    const calls = shuffled(tickets).map(({ code }) => post(path, key, { code }));
    const rehearsal: Load = { calls: calls.splice(0, seats / 3), statuses: [201], isFixed: true };
    return warmAndMeasure(turn, { ...rehearsal, calls }, rehearsal);
  };
}

/** Opens a hall, and seats that many pairs. The seats are free of charge, so they have their tickets at once. */
export async function seatPairs(turn: Turn, seats: number, pairs: number): Promise<string> {
  const { id, run } = await prepareImport(turn, seats, 0);
  await run();
  const calls = Array(pairs).fill(order(id, "seat", 2));
  await turn.crowd.send(turn.url, { calls, statuses: [201], isFixed: true }, 0);
  return id;
}

async function openHalls(turn: Turn, count: number, seats: number): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) {
    const { id, run } = await prepareImport(turn, seats);
    await run();
    ids.push(id);
  }
  return ids;
}

function parties({ store }: Turn, halls: readonly string[], seats: number): Load {
  return {
    script: ["sell-out.lua", `${seats}`, ...halls],
    calls: halls.flatMap((id) => [1, 2, 3, 4].map((party) => order(id, "seat", party))),
    statuses: [201, 409, 410],
    isFixed: true,
    countRows: () => countOrders(store, halls),
  };
}
