import pLimit from "p-limit";
import { ask, type Call, keyedPost, manage, openCampaign } from "../calls.ts";
import { type Load, warmAndMeasure } from "../measure.ts";
import { countOrders } from "../sale.ts";
import { shuffled } from "../shuffled.ts";
import type { Scenario, Turn } from "../turn.ts";

interface Promotion extends Load {
  readonly id: string;
}

const cuts = 10;

/** Friends take every one of that many bargains to its floor, so that each ends in an order. */
export function helpBargains(bargains: number): Scenario {
  return async (turn) => {
    const [rehearsal, offer] = [await openOffer(turn, 1000), await openOffer(turn, bargains)];
    const figures = await warmAndMeasure(turn, offer, rehearsal);
    await requireOrders(turn, offer, bargains);
    return figures;
  };
}

/** That many people draw once each. A fifth of the rolls win, and some prizes run out on the way. */
export function makeDraws(draws: number): Scenario {
  return async (turn) => {
    const [rehearsal, draw] = [await openDraw(turn, 10_000), await openDraw(turn, draws)];
    const figures = await warmAndMeasure(turn, draw, rehearsal);
    const { wins } = await turn.store.read(({ db }) =>
      db
        .selectFrom("draws")
        .select(db.fn.count<number>("prize").as("wins"))
        .where("campaign_id", "=", draw.id)
        .executeTakeFirstOrThrow(),
    );
    await requireOrders(turn, draw, wins);
    return figures;
  };
}

async function openOffer(turn: Turn, bargains: number): Promise<Promotion> {
  const id = await openCampaign(turn, {
    kind: "bargain",
    rules: { curve: { firstHelps: 3, sharePercent: 60 }, helpsPerDay: 3 },
    items: [{ key: "hot", name: "Kettle", price: 19_900, floorPrice: 9900, cuts, stock: bargains }],
  });
  const start = keyedPost(`/v1/campaigns/${id}/bargains`, { item: "hot" });
  const helps = await pLimit(64).map(Array.from({ length: bargains }), async () => {
    const bargain = await ask<{ id: string }>(turn, start);
    return Array<Call>(cuts).fill(keyedPost(`/v1/bargains/${bargain.id}/helps`));
  });
  return promotion(turn, id, "helps", shuffled(helps.flat()));
}

async function openDraw(turn: Turn, draws: number): Promise<Promotion> {
  const daily = { perDay: draws / 200, carryOver: true };
  const terms = {
    kind: "draw",
    rules: { chancesPerDay: 3, maxWinsPerUser: 1, consolation: "points" },
    items: [
      { key: "phone", name: "Phone", price: 399_900, stock: 1, oddsPpm: 100 },
      { key: "tea", name: "Tea", price: 9900, stock: draws, oddsPpm: 9900, daily },
      { key: "mug", name: "Mug", price: 3900, stock: draws, oddsPpm: 40_000 },
      { key: "voucher", name: "Voucher", price: 2000, oddsPpm: 50_000, delivery: "code" },
      {
        key: "points",
        name: "Points",
        price: 10,
        stock: draws,
        oddsPpm: 100_000,
        delivery: "webhook",
      },
    ],
  };
  const id = await openCampaign(turn, terms, (draftId) => {
    const codes = Array.from({ length: draws / 10 }, (_, index) => `${draftId}-${index}`);
    return manage(turn, `/campaigns/${draftId}/import/codes`, ["code", ...codes].join("\n"));
  });
  return promotion(turn, id, "draws", Array(draws).fill(keyedPost(`/v1/campaigns/${id}/draws`)));
}

function promotion(turn: Turn, id: string, table: "helps" | "draws", calls: Call[]): Promotion {
  async function countRows(): Promise<number> {
    const { rows } = await turn.store.read(({ db }) =>
      db
        .selectFrom(table)
        .select(db.fn.countAll<number>().as("rows"))
        .where("campaign_id", "=", id)
        .executeTakeFirstOrThrow(),
    );
    return rows;
  }
  return { id, calls, statuses: [201], isFixed: true, countRows };
}

async function requireOrders({ store }: Turn, { id }: Promotion, wins: number): Promise<void> {
  const orders = await countOrders(store, [id]);
  if (wins === 0 || orders !== wins) throw new Error(`${wins} wins made ${orders} orders.`);
}
