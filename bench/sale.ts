import { setImmediate as nextTurn } from "node:timers/promises";
import { defaultTerms } from "../src/core/campaign.ts";
import { defaultItemTerms } from "../src/core/item.ts";
import { sharedCommands } from "../src/core/rules/shared-commands.ts";
import { auditCampaign } from "../src/engine/audit/audit.ts";
import type { Engine } from "../src/engine/engine.ts";
import { isSuccess } from "../src/engine/outcome.ts";
import { found, resultOf } from "../src/http/answer.ts";
import { kinds } from "../src/kinds/index.ts";
import type { Settings } from "../src/runtime/config/settings.ts";
import { toPlaceOrder } from "../src/schemas/place-order.ts";
import { startNode } from "../src/start-node.ts";
import { lockAudit, updateAudit } from "../src/store/audits.ts";
import type { Store } from "../src/store/store.ts";
import { fillBlocklist } from "./blocklist.ts";
import { shopperId } from "./crowd.ts";

export interface SaleShape {
  readonly stock: number;
  readonly price: number;
  /** How many orders the sale has taken before any is measured. */
  readonly storedOrders: number;
  /** How many entries the blocklist has. */
  readonly blocks?: number;
  /** How many other sales are open, with nobody at them. */
  readonly idleSales?: number;
}

/** Publishes a sale of one item, one per person. Rates are checked, against limits out of reach. */
export async function openSale(settings: Settings, shape: SaleShape): Promise<string> {
  const { engine, stop } = await startNode({ ...settings, redisUrl: undefined });
  try {
    const terms = {
      ...defaultTerms,
      kind: "sale",
      title: "Benchmark",
      currency: "CNY",
      timeZone: "Asia/Shanghai",
      holdSeconds: 86_400,
      rateLimits: { userPerSecond: 5, ipPerSecond: 10_000_000 },
    };
    const { stock, price } = shape;
    const item = { ...defaultItemTerms, key: "hot", name: "Black, 256 GB", price, stock };
    const publish = async (): Promise<string> => {
      const id = resultOf(await engine.createCampaign(terms, [item]));
      resultOf(await engine.manage(id, sharedCommands.setStatus, { status: "published" }));
      return id;
    };
    for (let count = 0; count < (shape.idleSales ?? 0); count++) await publish();
    const id = await publish();
    await takeOrders(engine, id, shape.storedOrders);
    await fillBlocklist(engine.store, shape.blocks ?? 0);
    return id;
  } finally {
    await stop();
  }
}

async function takeOrders(engine: Engine, id: string, count: number): Promise<void> {
  const campaign = found(await engine.catalogue.campaign(id), "campaign");
  const body = { lines: [{ item: "hot", quantity: 1 }] };
  for (let taken = 0; taken < count; taken += 1000) {
    const outcomes = Array.from({ length: Math.min(1000, count - taken) }, (_, index) => {
      const input = toPlaceOrder(
        { userId: shopperId(`earlier ${taken + index}`), name: null },
        crypto.randomUUID(),
        body,
      );
      return engine.submit(campaign, sharedCommands.placeOrder, input, "127.0.0.1");
    });
    if (!(await Promise.all(outcomes)).every(isSuccess)) throw new Error("An order was not taken.");
    await nextTurn();
  }
}

/** A sale with many orders is an old one, and so is due for the scheduled audit. */
export function makeAuditDue(store: Store, id: string): Promise<void> {
  return store.transaction(async (session) => {
    await lockAudit(session, id);
    await updateAudit(session, id, { version: 0, started_at: 0, taken_until: 0 });
  });
}

export async function countOrders(store: Store): Promise<number> {
  const { orders } = await store.read(({ db }) =>
    db.selectFrom("orders").select(db.fn.countAll<number>().as("orders")).executeTakeFirstOrThrow(),
  );
  return orders;
}

export async function requireCleanAudit(store: Store, id: string): Promise<void> {
  const report = await auditCampaign({ store, kinds }, id);
  if (!report?.ok) throw new Error(`The audit failed: ${report?.problems.join("; ")}`);
}
