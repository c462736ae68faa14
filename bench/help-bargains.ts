import pLimit from "p-limit";
import { post } from "./admin-post.ts";
import { measurePromotion, promotionTerms, type Work } from "./promotions.ts";
import type { Scenario, Turn } from "./turn.ts";

const cuts = 10;
const warmUpBargains = 1000;

/** Friends take every one of that many bargains to its floor, so that each ends in an order. */
export function helpBargains(bargains: number): Scenario {
  return async (turn) => {
    const [warmUp, work] = [await openOffer(turn, warmUpBargains), await openOffer(turn, bargains)];
    const { orders, ...figures } = await measurePromotion(turn, "helps", warmUp, work);
    if (orders !== bargains)
      throw new Error(`${bargains} bargains were won, but ${orders} orders were stored.`);
    return figures;
  };
}

async function openOffer(turn: Turn, bargains: number): Promise<Work> {
  const terms = {
    ...promotionTerms,
    kind: "bargain",
    rules: { curve: { firstHelps: 3, sharePercent: 60 }, helpsPerDay: 3 },
    items: [{ key: "hot", name: "Kettle", price: 19_900, floorPrice: 9900, cuts, stock: bargains }],
  };
  const { id } = await post<{ id: string }>(turn, "", JSON.stringify(terms));
  await post(turn, `/${id}/publish`, "{}");
  const ids = await pLimit(64).map(Array.from({ length: bargains }), () => start(turn, id));
  const paths = ids.map((bargainId) => `/v1/bargains/${bargainId}/helps`);
  return { campaignId: id, paths, requestsEach: cuts };
}

async function start({ url, crowd }: Turn, campaignId: string): Promise<string> {
  const response = await fetch(`${url}/v1/campaigns/${campaignId}/bargains`, {
    method: "POST",
    headers: { authorization: `Bearer ${crowd.passerBy()}`, "idempotency-key": "start" },
    body: '{"item":"hot"}',
  });
  if (response.status !== 201)
    throw new Error(`Starting a bargain failed: ${await response.text()}`);
  return ((await response.json()) as { id: string }).id;
}
