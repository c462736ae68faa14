import type { CampaignState } from "../domain/campaign-state.ts";
import { toCampaignRow } from "./campaigns.ts";
import { toConfirmationRow } from "./confirmations.ts";
import { toItemRow } from "./items.ts";
import { toLedgerRow } from "./ledger.ts";
import { toOrderRow } from "./orders.ts";
import type { Session } from "./session.ts";
import type { ItemRow, OrderRow } from "./tables.ts";

/** Writes a batch's changes in bulk. */
export async function writeChanges(session: Session, state: CampaignState): Promise<void> {
  const { campaign, stored } = state;
  if (campaign.version === stored.version) return;
  await session.db
    .updateTable("campaigns")
    .set(difference(toCampaignRow(stored), toCampaignRow(campaign)))
    .where("id", "=", campaign.id)
    .execute();
  await writeItems(session, state);
  await session.insert(
    "orders",
    Array.from(state.newOrders, (no) => toOrderRow(state.orders.get(no))),
  );
  await updateOrders(session, state);
  await session.insert(
    "ledger",
    state.newLedgerEntries.map((entry) => toLedgerRow(campaign.id, entry)),
  );
  await session.insert("confirmations", state.newConfirmations.map(toConfirmationRow));
}

async function writeItems(session: Session, state: CampaignState): Promise<void> {
  const { campaign, stored } = state;
  const added: ItemRow[] = [];
  for (const [key, before] of state.changedItems) {
    const after = state.items.find(key);
    if (!before) {
      if (after) added.push(toItemRow(campaign, after));
    } else if (!after) {
      await session.db
        .deleteFrom("items")
        .where("campaign_id", "=", campaign.id)
        .where("item_key", "=", key)
        .execute();
    } else {
      await session.db
        .updateTable("items")
        .set((column) => ({
          ...difference(toItemRow(stored, before), toItemRow(campaign, after)),
          // As deltas, so that the constraints catch a decision that was made on stale counts.
          total: column("total", "+", after.total - before.total),
          available: column("available", "+", after.available - before.available),
          held: column("held", "+", after.held - before.held),
          sold: column("sold", "+", after.sold - before.sold),
        }))
        .where("campaign_id", "=", campaign.id)
        .where("item_key", "=", key)
        .execute();
    }
  }
  await session.insert("items", added);
}

/** Orders that changed in the same way, such as a wave of expiries, share one statement. */
async function updateOrders(session: Session, state: CampaignState): Promise<void> {
  const groups = new Map<string, { fields: Partial<OrderRow>; numbers: string[] }>();
  for (const [no, before] of state.changedOrders) {
    const fields = difference(toOrderRow(before), toOrderRow(state.orders.get(no)));
    const signature = JSON.stringify(fields);
    const group = groups.get(signature);
    if (group) group.numbers.push(no);
    else groups.set(signature, { fields, numbers: [no] });
  }
  for (const { fields, numbers } of groups.values()) {
    await session.db
      .updateTable("orders")
      .set(fields)
      .where(session.dialect.isOneOf("no", numbers))
      .execute();
  }
}

function difference<Row extends object>(before: Row, after: Row): Partial<Row> {
  const changed: Partial<Row> = {};
  for (const column in after) if (after[column] !== before[column]) changed[column] = after[column];
  return changed;
}
