import { setTimeout as sleep } from "node:timers/promises";

const address = { recipient: "Ann", phone: "555 0100", city: "Hangzhou", street: "1 Lake Road" };

/** What one visitor does, for each kind. A hold that a story leaves alone lapses. */
export const stories = {
  async sale(visit) {
    const { steps, campaign, userId, random } = visit;
    const items = random.pick([["phone"], ["case"], ["phone", "case"]]);
    const lines = items.map((item) => ({ item, quantity: random.between(1, 2) }));
    await checkOut(visit, await steps.order(campaign, userId, { lines }));
  },

  async ticketing(visit) {
    const { steps, campaign, userId, random } = visit;
    const quantity = random.between(1, 3);
    const seats = random.shuffle(campaign.items[0].seats).map(({ id }) => id);
    const line = random.pick([
      { seats: seats.slice(0, random.between(1, 2)) },
      { item: "stalls", quantity },
      { item: "floor", quantity },
    ]);
    const order = await steps.order(campaign, userId, { lines: [line] });
    if (order) return checkOut(visit, order);
    const wish = { item: line.item ?? "stalls", quantity, allowSplit: random.chance(0.5) };
    await enter(visit, userId, wish);
    await takeUpOffer(visit);
  },

  async tasks({ steps, campaign, userId, random }) {
    const order = await steps.grab(campaign, userId, random.pick(campaign.items));
    if (!order || random.chance(0.25) || !(await steps.move(order, "accept"))) return;
    if (random.chance(0.5)) await steps.move(order, "cancel");
    else if (await steps.move(order, "submit"))
      await steps.dispatch(order, random.pick(["approve", "release"]));
  },

  async bargain(visit) {
    const { steps, campaign, userId, random } = visit;
    const bargain = await steps.start(campaign, userId);
    if (!bargain) return;
    // There can be too few friends, too many, and one who comes twice.
    const count = bargain.cuts + random.between(-1, 2);
    const friends = Array.from({ length: count }, () => `friend-${random.between(1, 30)}`);
    await Promise.all(friends.map((friend) => steps.help(bargain, friend)));
    const latest = await steps.readBargain(bargain, userId);
    if (latest?.status === "won")
      await checkOut(visit, { no: latest.orderNo, campaignId: campaign.id, userId });
  },

  async draw({ steps, campaign, userId, random }) {
    const draw = await steps.draw(campaign, userId);
    if (!draw?.orderNo) return;
    const order = { no: draw.orderNo, campaignId: campaign.id, userId };
    if (draw.prize === "voucher") await steps.readCode(order);
    else if (random.chance(0.3)) await steps.move(order, "claim", { address });
  },

  async ballot(visit) {
    const { userId, random } = visit;
    const party = [1, 2, 1].map((quantity, index) =>
      enter(visit, `${userId}-${index}`, { item: "sneaker", quantity }),
    );
    await Promise.all(party);
    if (random.chance(0.8)) await takeUpOffer(visit);
  },
};

async function enter({ steps, campaign, random }, userId, wish) {
  const isLeaving = random.chance(0.2);
  const entry = await steps.enter(campaign, userId, wish);
  if (entry && isLeaving) await steps.withdraw(entry);
}

async function takeUpOffer(visit) {
  const entry = await visit.steps.nextOffer(visit.campaign);
  if (!entry) return;
  if (visit.random.chance(0.2)) await visit.steps.withdraw(entry);
  else await checkOut(visit, { ...entry, no: entry.orderNo });
}

async function checkOut({ steps, random }, order) {
  if (!order) return;
  const way = random.pick([
    ...["lapse", "cancel", "cancel", "abandon", "pay", "pay", "pay", "pay"],
    ...["pay unannounced", "pay twice", "pay late", "pay after cancelling"],
  ]);
  if (way === "lapse") return;
  if (way === "cancel") {
    await sleep(random.between(0, 300));
    await steps.move(order, "cancel");
    return;
  }
  const providers = random.shuffle(["stripe", "alipay", "wechat"]);
  const payments = [];
  for (const provider of providers.slice(0, way === "pay twice" ? 2 : 1))
    payments.push(await steps.startPayment(order, provider));
  if (way === "abandon" || payments.includes(undefined)) return;
  if (way === "pay after cancelling") await steps.move(order, "cancel");

  const terms = {
    isNotified: way !== "pay unannounced",
    afterMs: way === "pay late" ? random.between(1600, 2100) : 0,
  };
  await Promise.all(payments.map((payment) => steps.pay(payment, terms)));
  if (!terms.isNotified) return;
  const paid = await steps.move(order, "payments/check");
  if (paid?.status !== "confirmed" || random.chance(0.35)) return;
  const [{ item, seats }] = paid.lines;
  const part = seats?.length ? { seats: seats.slice(0, 1) } : { item, quantity: 1 };
  const lines = random.chance(0.3) ? [part] : undefined;
  await steps.refund(order, { byOperator: random.chance(0.5), lines });
}
