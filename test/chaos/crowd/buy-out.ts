import { poll } from "../waiting.ts";
import { operate } from "./campaigns.ts";

const daySeconds = 86_400;
/** Released stock is promised to be on sale within a second. */
export const mostRefusedMs = 5000;

/** How one newcomer gets some of an item. `quantity` is what they may have of it. */
const buyers = {
  sale: (steps, campaign, userId, { key }, quantity) =>
    steps.order(campaign, userId, { lines: [{ item: key, quantity }] }),
  ticketing: (steps, campaign, userId, { key }, quantity) =>
    steps.order(campaign, userId, { lines: [{ item: key, quantity }], allowSplit: true }),
  tasks: (steps, campaign, userId, task) => steps.grab(campaign, userId, task),
  async bargain(steps, campaign, userId, { cuts }) {
    const bargain = await steps.start(campaign, userId);
    if (!bargain) return undefined;
    const helps = Array.from({ length: cuts }, (_, index) =>
      steps.help(bargain, `${userId}-${index}`),
    );
    return (await Promise.all(helps)).every(Boolean);
  },
  draw: (steps, campaign, userId) => steps.draw(campaign, userId),
};

/** Buys whatever the database says is left, with holds too long to lapse. The checker judges it. */
export async function buyOut({ journal, steps, database }, campaign) {
  const { id, kind, items, rules } = campaign;
  const body = { holdSeconds: daySeconds };
  if (kind === "bargain")
    body.rules = { ...rules, lifetimeSeconds: daySeconds, paymentSeconds: daySeconds };
  await operate(journal, (client) =>
    client.patch("/v1/admin/campaigns/{id}", { path: { id }, body }),
  );

  let newcomers = 0;
  async function buyWhatIsLeft() {
    const left = await database.query(
      `select item_key, available from items where campaign_id = '${id}' and available > 0`,
    );
    const purchases = left.flatMap(({ item_key, available }) => {
      const item = items.find(({ key }) => key === item_key);
      const isCounted = kind === "sale" || kind === "ticketing";
      const most = isCounted ? (item.perUserLimit ?? campaign.perUserLimit ?? available) : 1;
      return Array.from({ length: Math.ceil(available / most) }, (_, index) => {
        const quantity = Math.min(most, available - index * most);
        return buyers[kind](steps, campaign, `newcomer-${newcomers++}`, item, quantity);
      });
    });
    if (purchases.length === 0) return "sold out";
    return (await Promise.all(purchases)).some(Boolean) && "bought some";
  }
  // A draw can lose, so it may take many rounds.
  for (let round = 0; round < 100; round++) {
    if ((await poll(buyWhatIsLeft, { limitMs: mostRefusedMs, everyMs: 200 })) !== "bought some")
      return;
  }
}
