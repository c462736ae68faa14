import type { CampaignState } from "../domain/campaign-state.ts";
import { toCampaignRow } from "./campaigns.ts";
import { toConfirmationRow } from "./confirmations.ts";
import { toItemRow } from "./items.ts";
import { toLedgerRow } from "./ledger.ts";
import { toOrderRow } from "./orders.ts";
import { addJobs } from "./outbox.ts";
import { toPaymentRow } from "./payments.ts";
import { toRefundRow } from "./refunds.ts";
import { writeReservations } from "./reservations.ts";
import type { Session } from "./session.ts";
import type { ItemRow } from "./tables.ts";
import { toTicketRow } from "./tickets.ts";
import { difference, writeRows } from "./write-rows.ts";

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
  const orders = Array.from(state.changedOrders, ([no, before]) => ({
    before,
    after: state.orders.get(no),
  }));
  await writeRows(session, "orders", "no", orders, toOrderRow);
  await session.insert(
    "ledger",
    state.newLedgerEntries.map((entry) => toLedgerRow(campaign.id, entry)),
  );
  await session.insert("confirmations", state.newConfirmations.map(toConfirmationRow));
  await writeRows(session, "payments", "id", state.payments.changed.values(), toPaymentRow);
  await writeRows(session, "refunds", "id", state.refunds.changed.values(), toRefundRow);
  await writeReservations(session, campaign.id, state.reservations);
  await session.insert(
    "tickets",
    state.newTickets.map((ticket) => toTicketRow(campaign.id, ticket)),
  );
  await addJobs(session, state.now, state.newJobs);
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
