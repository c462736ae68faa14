import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Campaign } from "../../src/core/campaign.ts";
import { newOrderNumber } from "../../src/core/order-number.ts";
import { ballotRanks } from "../../src/selling/rules/lists/ballot-proof.ts";
import { shapeOf } from "../../src/selling/rules/lists/entry.ts";
import type { SellingTypes } from "../../src/selling/rules/types.ts";
import { findCampaign } from "../../src/store/campaigns.ts";
import { findItems } from "../../src/store/items.ts";
import type { Session } from "../../src/store/session.ts";
import { ask, keyedPost, openCampaign, post } from "../calls.ts";
import { maxWorkSeconds } from "../crowd.ts";
import { quantile, timed, untilWarm, warmAndMeasure } from "../measure.ts";
import { countOrders, plenty } from "../sale.ts";
import type { Scenario, Turn } from "../turn.ts";
import { ordersDuring } from "./long-jobs.ts";

const offerSeconds = 86_400;
const rowsPerCommit = 20_000;
/** Long enough for the edit that closes a ballot to arrive before the close. */
const noticeMs = 300;
const [warmReleases, timedReleases] = [200, 500];

function ballotClosingAt(time: number): object {
  return { ballot: { entriesCloseAt: new Date(time).toISOString(), offerSeconds } };
}

function openList(turn: Turn, stock: number, terms: object): Promise<string> {
  const items = [{ key: "hot", name: "Black, 256 GB", price: plenty.price, stock }];
  return openCampaign(turn, { kind: "sale", items, ...terms });
}

function openBallot(turn: Turn, stock: number): Promise<string> {
  return openList(turn, stock, ballotClosingAt(Date.now() + 86_400_000));
}

function edit(turn: Turn, path: string, body: object): Promise<unknown> {
  return ask(turn, {
    ...post(`/v1/admin/campaigns/${path}`, turn.adminKey, body),
    method: "PATCH",
  });
}

export const enterBallot: Scenario = async (turn) => {
  const id = await openBallot(turn, 100);
  const calls = [keyedPost(`/v1/campaigns/${id}/entries`, { item: "hot", quantity: 1 })];
  const countRows = (): Promise<number> =>
    turn.store.read(async ({ db }) => {
      const select = db.selectFrom("entries").select(db.fn.countAll<number>().as("entries"));
      return (await select.where("campaign_id", "=", id).executeTakeFirstOrThrow()).entries;
    });
  return warmAndMeasure(turn, { calls, statuses: [201], countRows });
};

/** One entry in a hundred wins, while another sale is busy. The rate is of entries, from the close to the last offer. */
export function drawBallot(entries: number): Scenario {
  return async (turn) => {
    const winners = entries / 100;
    const id = await openBallot(turn, winners);
    await fillList(turn, id, "ballot", entries);
    let seconds = 0;

    async function until(isSo: (session: Session) => Promise<boolean>): Promise<void> {
      const giveUpAt = Date.now() + maxWorkSeconds * 1000;
      while (!(await turn.store.read(isSo))) {
        if (Date.now() > giveUpAt) throw new Error("The draw did not end.");
        await sleep(20);
      }
    }

    async function draw(): Promise<void> {
      const closesAt = Date.now() + noticeMs;
      await edit(turn, id, ballotClosingAt(closesAt));
      await until(async (session) => (await findItems(session, id, ["hot"]))[0]?.held === winners);
      seconds = (Date.now() - closesAt) / 1000;
    }

    const untilAllAreTold = (): Promise<void> =>
      until(async (session) => {
        const campaign: Campaign<SellingTypes> | undefined = await findCampaign(session, id);
        return campaign?.details.ballot?.phase === "done";
      });

    const { more } = await ordersDuring(async () => draw, untilAllAreTold)(turn);
    await requireOffers(turn, id, winners);
    return {
      perSecond: entries / seconds,
      more: { "From the close to the last offer, s": seconds, ...more },
    };
  };
}

/** One unit at a time is added, and offered in the same commit. The rate is from the median. */
export function releaseToList(waiting: number): Scenario {
  return async (turn) => {
    const id = await openList(turn, 0, { waitlist: { offerSeconds } });
    await fillList(turn, id, "waitlist", waiting);
    await untilWarm(turn);
    const waits: number[] = [];
    for (let stock = 1; stock <= warmReleases + timedReleases; stock++)
      waits.push(await timed(() => edit(turn, `${id}/items/hot`, { stock })));
    await requireOffers(turn, id, waits.length);
    const measured = waits.slice(warmReleases);
    return { perSecond: 1000 / quantile(measured, 0.5), p99Ms: quantile(measured, 0.99) };
  };
}

async function requireOffers({ store }: Turn, id: string, expected: number): Promise<void> {
  const offers = await countOrders(store, [id], "held");
  if (offers !== expected) throw new Error(`${offers} of ${expected} offers were made.`);
}

/** Stores the rows that entering would. The turn's audit checks them. */
async function fillList(
  { store }: Turn,
  campaign_id: string,
  list: "ballot" | "waitlist",
  count: number,
): Promise<void> {
  const [shape, startedAt] = [shapeOf(1, false), Date.now() - count];
  const queue = { campaign_id, item_key: "hot", shape };
  const request = { lines: [{ item: "hot", quantity: 1 }], address: null, note: null };
  const alike = {
    ...{ ...queue, list, status: "waiting" as const, request: JSON.stringify(request) },
    ...{ request_key: "first", request_digest: "same", marks: '[["address","127.0.0.1"]]' },
    ...{ reason: null, left_at: null, order_no: null, contact: null },
  };
  for (let first = 1; first <= count; first += rowsPerCommit) {
    const rows = Array.from({ length: Math.min(rowsPerCommit, count - first + 1) }, (_, index) => {
      const position = first + index;
      const created_at = startedAt + position;
      const id = newOrderNumber(created_at, randomInt);
      return { ...alike, id, position, created_at, user_id: `entrant-${10_000_000 + position}` };
    });
    await store.transaction(async (session) => {
      await session.insert("entries", rows);
      if (list === "ballot") return;
      await session.insert(
        "entry_queue",
        rows.map((row) => ({ ...queue, entry_rank: ballotRanks + row.position, entry_id: row.id })),
      );
    });
  }
  const extras = JSON.stringify({ waiting: { [shape]: count } });
  await store.transaction(({ db }) =>
    db.updateTable("items").set({ extras }).where("campaign_id", "=", campaign_id).execute(),
  );
}
