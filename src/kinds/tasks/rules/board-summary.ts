import type { Item } from "../../../core/item.ts";
import { addToStock, noStock, type StockCounts } from "../../../core/stock.ts";
import type { BoardTypes } from "../types.ts";
import { isInHall } from "./task.ts";

export interface BoardSummary {
  readonly stock: StockCounts;
  readonly openTasks: number;
  /** It grows whenever the hall may look different. */
  readonly hallVersion: number;
}

export function summaryOf(details: BoardTypes["details"]): BoardSummary {
  return (
    details.summary ?? {
      stock: noStock,
      openTasks: 0,
      hallVersion: 0,
    }
  );
}

/** A board has too many tasks to add up when asked, so its totals follow each change. */
export function summarise(
  details: BoardTypes["details"],
  before: Item | undefined,
  after: Item | undefined,
): BoardTypes["details"] {
  const { stock, openTasks, hallVersion } = summaryOf(details);
  const [old, now] = [before ?? noStock, after ?? noStock];
  const [was, is] = [isInHall(before), isInHall(after)];
  const summary: BoardSummary = {
    stock: addToStock(stock, {
      available: now.available - old.available,
      held: now.held - old.held,
      sold: now.sold - old.sold,
    }),
    openTasks: openTasks + Number(is) - Number(was),
    hallVersion: hallVersion + Number(was || is),
  };
  return { ...details, summary };
}
