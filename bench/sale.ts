import { defaultTerms } from "../src/core/campaign.ts";
import { defaultItemTerms } from "../src/core/item.ts";
import type { OrderStatus } from "../src/core/order.ts";
import { sharedCommands } from "../src/core/rules/shared-commands.ts";
import { resultOf } from "../src/http/answer.ts";
import type { Settings } from "../src/runtime/config/settings.ts";
import { toPlaceOrder } from "../src/schemas/place-order.ts";
import { startNode } from "../src/start-node.ts";
import { chooseDialect } from "../src/store/dialects/choose-dialect.ts";
import type { Dialect } from "../src/store/dialects/dialect.ts";
import type { Store } from "../src/store/store.ts";
import { fillBlocklist } from "./blocklist.ts";
import { commonTerms, longHolds } from "./calls.ts";
import { shopperId } from "./crowd.ts";
import { keepLaneFull } from "./full-lane.ts";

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

export const plenty: SaleShape = { stock: 100_000_000, price: 399_900, storedOrders: 0 };

/** Publishes a sale of one item, one per person. */
export async function openSale(settings: Settings, shape: SaleShape): Promise<string> {
  const { engine, stop } = await startNode(settings, forFilling(chooseDialect(settings)));
  try {
    const terms = { ...defaultTerms, ...commonTerms, ...longHolds, kind: "sale" };
    const { stock, price, storedOrders } = shape;
    const item = { ...defaultItemTerms, key: "hot", name: "Black, 256 GB", price, stock };
    const publish = async (): Promise<string> => {
      const id = resultOf(await engine.createCampaign(terms, [item]));
      resultOf(await engine.manage(id, sharedCommands.setStatus, { status: "published" }));
      return id;
    };
    for (let count = 0; count < (shape.idleSales ?? 0); count++) await publish();
    const id = await publish();
    await keepLaneFull({ engine, sharedCommands, toPlaceOrder }, id, earlierShoppers(storedOrders));
    if ((await countOrders(engine.store, [id])) !== storedOrders)
      throw new Error("The sale was not filled.");
    await fillBlocklist(engine.store, shape.blocks ?? 0);
    return id;
  } finally {
    await stop();
  }
}

export async function countOrders(
  store: Store,
  campaignIds: readonly string[],
  status?: OrderStatus,
): Promise<number> {
  const { orders } = await store.read(({ db }) =>
    db
      .selectFrom("orders")
      .select(db.fn.countAll<number>().as("orders"))
      .where("campaign_id", "in", campaignIds)
      .$if(status !== undefined, (select) => select.where("status", "=", status as OrderStatus))
      .executeTakeFirstOrThrow(),
  );
  return orders;
}

/** In sorted runs: a batch then writes few of the index's pages, and the index still ends up scattered. */
function* earlierShoppers(count: number): Generator<string> {
  const runLength = 200_000;
  for (let first = 0; first < count; first += runLength) {
    const length = Math.min(runLength, count - first);
    yield* Array.from({ length }, (_, index) => shopperId(`earlier ${first + index}`)).sort();
  }
}

/** Set-up is not timed, so SQLite can do without flushes, and keep the whole file in memory. */
function forFilling(dialect: Dialect): Dialect {
  if (dialect.name !== "sqlite") return dialect;
  return {
    ...dialect,
    async connect(...args) {
      const connection = await dialect.connect(...args);
      await connection.query("pragma synchronous = off");
      await connection.query("pragma cache_size = -500000");
      return connection;
    },
  };
}
