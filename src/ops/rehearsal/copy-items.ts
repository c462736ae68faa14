import type { Campaign } from "../../core/campaign.ts";
import { copyOfItem, type Item, maxItemsPerCampaign, type NewItem } from "../../core/item.ts";
import { hasManyItems } from "../../core/kinds.ts";
import { prizeOf } from "../../kinds/draw/rules/prize.ts";
import { taskOf } from "../../kinds/tasks/rules/task.ts";
import { listItems, pageItemsBackwards } from "../../store/items.ts";
import type { Session } from "../../store/session.ts";

/** The original's items at full stock, with nothing in them that is secret or can be used up. */
export async function itemsOfCopy(
  session: Session,
  original: Campaign,
): Promise<{ items: NewItem[]; changes: string[] }> {
  if (hasManyItems(original)) {
    const page = { before: Number.MAX_SAFE_INTEGER, limit: maxItemsPerCampaign };
    const newest = await pageItemsBackwards(session, original.id, page);
    const items = newest.filter((item) => taskOf(item).phase !== "withdrawn").map(copyOfTask);
    const change = `The newest tasks (${items.length} of ${original.itemCount}) are all open at once.`;
    return { items: items.reverse(), changes: [change] };
  }
  const items = await listItems(session, original.id);
  if (original.kind !== "draw") return { items: items.map(copyOfItem), changes: [] };
  const hasCodes = items.some((item) => prizeOf(item).delivery === "code");
  return {
    items: items.map(copyOfPrize),
    changes: hasCodes ? ["Prizes that are codes are won without a code."] : [],
  };
}

/** Its times, its holders and its private details stay behind. */
function copyOfTask(item: Item): NewItem {
  const { tags, workSeconds } = taskOf(item);
  return { ...copyOfItem(item), details: { tags, workSeconds } };
}

/** A prize delivered by webhook needs nothing in store, and a rehearsal sends no webhook. */
function copyOfPrize(item: Item): NewItem {
  const { oddsPpm, delivery, daily } = prizeOf(item);
  const details = { oddsPpm, daily, delivery: delivery === "code" ? "webhook" : delivery };
  return { ...copyOfItem(item), details };
}
