import { gatherEvidence } from "../chaos/checker/check.ts";
import { withDatabase } from "../chaos/checker/database.ts";
import { buyOut } from "../chaos/crowd/buy-out.ts";
import { chooseCampaigns, openCampaigns } from "../chaos/crowd/campaigns.ts";
import { awaitDraw, closeBallotIn, lengthenOffers } from "../chaos/crowd/lists.ts";
import { createSteps } from "../chaos/crowd/steps.ts";
import { createRandom } from "../chaos/random.ts";
import { until } from "../chaos/waiting.ts";

/** A real evening with one of everything, and no faults. Only one hold is short. */
export async function recordEvening(stack, journal) {
  const steps = createSteps(journal);
  const chosen = chooseCampaigns(createRandom("evening"));
  for (const terms of Object.values(chosen)) terms.holdSeconds = 3600;
  Object.assign(chosen.bargain.rules, { lifetimeSeconds: 3600, paymentSeconds: 3600 });
  chosen.tasks.holdSeconds = 1;
  const campaigns = await openCampaigns(journal, chosen);
  const { sale, tasks, ticketing, ballot } = campaigns;
  const chaos = { campaigns: Object.values(campaigns), operations: journal.operations };
  const untilRows = (what, are) =>
    until(what, async () => are((await gatherEvidence(stack, chaos)).rows));

  await steps.grab(tasks, "idler", tasks.items[0]);
  for (let count = 0; count < 8; count++)
    await steps.enter(ballot, `entrant-${count}`, { item: "sneaker", quantity: 1 });
  await steps.withdraw(await steps.enter(ballot, "leaver", { item: "sneaker", quantity: 1 }));
  ballot.ballot.offerSeconds = 3600;
  await closeBallotIn(journal, ballot, 300);
  const order = await steps.order(sale, "ann", { lines: [{ item: "phone", quantity: 2 }] });
  await steps.order(sale, "ann", { lines: [{ item: "phone", quantity: 1 }] });
  await steps.pay(await steps.startPayment(order, "stripe"), { isNotified: true });
  await steps.refund(order, { lines: [{ item: "phone", quantity: 1 }] });
  await untilRows("the refund was made", ({ refunds }) => refunds[0].status === "succeeded");
  await untilRows("the hold lapsed", ({ orders }) =>
    orders.some(({ status }) => status === "expired"),
  );
  await Promise.all([awaitDraw(journal, ballot), lengthenOffers(journal, campaigns)]);
  await withDatabase(stack.store, (database) =>
    Promise.all(chaos.campaigns.map((one) => buyOut({ journal, steps, database }, one))),
  );
  await steps.enter(ticketing, "waiter", { item: "floor", quantity: 1 });
  for (const { answer, campaignId, userId } of journal.operations.filter(
    (operation) => operation.answer?.prize === "voucher",
  ))
    await steps.readCode({ no: answer.orderNo, campaignId, userId });
  return gatherEvidence(stack, chaos);
}
