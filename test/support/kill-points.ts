import { expect } from "vitest";

/**
 * For each operation: whether the provider's books show its work, and whether ours still lack it.
 * `trade` and `refund` are the provider's records, and `stored` is our row of the payment.
 */
const windows = {
  start: {
    isDone: ({ trade }) => trade !== undefined,
    isUnrecorded: ({ stored }) => stored.status === "open" && stored.next_step === null,
  },
  query: {
    // Where a notification is on its way too, that would often be recorded first.
    isDone: ({ trade, isNotified }) => trade?.status === "paid" && !isNotified,
    isUnrecorded: ({ stored }) => stored.status === "open" || stored.status === "abandoned",
  },
  refund: {
    isDone: ({ refund }) => refund?.status === "succeeded",
    isUnrecorded: ({ refund, storedRefunds }) =>
      storedRefunds.some(({ number, status }) => number === refund.number && status === "pending"),
  },
  close: {
    isDone: ({ trade }) => trade?.status === "closed",
    isUnrecorded: ({ stored }) => stored.status === "open" || stored.status === "abandoned",
  },
};

/**
 * Kills a killable shop at each `{provider, operation, nth}`: when the provider has done that work
 * for the nth time, and still holds its reply. A point is added to the list that this returns only
 * if the dead nodes' database lacks the work. Otherwise the next such call is tried.
 */
export function killAt(shop, points, isNotified) {
  const reached = [];
  for (const point of points) {
    const provider = shop.providers[point.provider];
    const { isDone, isUnrecorded } = windows[point.operation];
    let count = 0;
    provider.after(point.operation, async ({ paymentId: id }) => {
      const [trade, refund] = [provider.trade({ id }), provider.refunds({ id }).at(-1)];
      if (!isDone({ trade, refund, isNotified: isNotified(id) })) return;
      if (++count < point.nth || shop.isDown() || reached.includes(point)) return;
      await shop.killAndRestart(async (signals) => {
        expect(new Set(signals)).toEqual(new Set(["SIGKILL"]));
        const [stored] = await shop.sql(`select * from payments where id = '${id}'`);
        const storedRefunds = await shop.sql(`select * from refunds where payment_id = '${id}'`);
        if (isUnrecorded({ stored, refund, storedRefunds })) reached.push(point);
      });
    });
  }
  return reached;
}
