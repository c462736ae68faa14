import { post } from "./admin-post.ts";
import { measurePromotion, promotionTerms, type Work } from "./promotions.ts";
import type { Scenario, Turn } from "./turn.ts";

const warmUpDraws = 10_000;

/** That many people draw once each. A fifth of the rolls win, and some prizes run out on the way. */
export function makeDraws(draws: number): Scenario {
  return async (turn) => {
    const [warmUp, work] = [await openDraw(turn, warmUpDraws), await openDraw(turn, draws)];
    const { orders, ...figures } = await measurePromotion(turn, "draws", warmUp, work);
    const { wins } = await turn.store.read(({ db }) =>
      db
        .selectFrom("draws")
        .select(db.fn.count<number>("prize").as("wins"))
        .where("campaign_id", "=", work.campaignId)
        .executeTakeFirstOrThrow(),
    );
    if (wins === 0 || orders !== wins)
      throw new Error(`${wins} draws won a prize, and ${orders} orders were stored.`);
    return figures;
  };
}

async function openDraw(turn: Turn, draws: number): Promise<Work> {
  const daily = { perDay: draws / 200, carryOver: true };
  const terms = {
    ...promotionTerms,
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
  const { id } = await post<{ id: string }>(turn, "", JSON.stringify(terms));
  const codes = Array.from({ length: draws / 10 }, (_, index) => `${id}-${index}`);
  await post(turn, `/${id}/import/codes`, ["code", ...codes].join("\n"), "text/csv");
  await post(turn, `/${id}/publish`, "{}");
  return { campaignId: id, paths: [`/v1/campaigns/${id}/draws`], requestsEach: draws };
}
