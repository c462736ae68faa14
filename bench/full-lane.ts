import type { sharedCommands } from "../src/core/rules/shared-commands.ts";
import type { Engine } from "../src/engine/engine.ts";
import { isSuccess } from "../src/engine/outcome.ts";
import type { toPlaceOrder } from "../src/schemas/place-order.ts";

/** These must come from the same copy of the product, since an engine knows a rule by its identity. */
interface Product {
  readonly engine: Engine;
  readonly sharedCommands: typeof sharedCommands;
  readonly toPlaceOrder: typeof toPlaceOrder;
}

const queued = 4000;

/** Orders one unit for each user, without HTTP, and keeps the lane full until they run out. */
export async function keepLaneFull(
  { engine, sharedCommands, toPlaceOrder }: Product,
  saleId: string,
  userIds: IterableIterator<string>,
): Promise<void> {
  const campaign = await engine.catalogue.campaign(saleId);
  if (!campaign) throw new Error("The sale is missing.");
  const body = { lines: [{ item: "hot", quantity: 1 }] };
  const senders = Array.from({ length: queued }, async () => {
    for (const userId of userIds) {
      const input = toPlaceOrder({ userId, name: null }, crypto.randomUUID(), body);
      const outcome = await engine.submit(campaign, sharedCommands.placeOrder, input, "127.0.0.1");
      // An undecided order keeps its place, and callers count the rows.
      if (outcome !== "undecided" && !isSuccess(outcome))
        throw new Error(`An order was not taken: ${JSON.stringify(outcome)}`);
    }
  });
  await Promise.all(senders);
}
