import type { CampaignState } from "../core/campaign-state.ts";
import type { Item } from "../core/item.ts";
import type { RowChange } from "../core/records.ts";
import { toCampaignRow } from "./campaigns.ts";
import { toConfirmationRow } from "./confirmations.ts";
import { toCounterRow } from "./counters.ts";
import { toItemRow } from "./items.ts";
import { type KindStorage, tablesOf } from "./kind-table.ts";
import { toLedgerRow } from "./ledger.ts";
import { toOrderRow } from "./orders.ts";
import { addJobs } from "./outbox.ts";
import { toPaymentRow } from "./payments.ts";
import { toRefundRow } from "./refunds.ts";
import { writeReservations } from "./reservations.ts";
import type { Session } from "./session.ts";
import { stampCommit } from "./stamps.ts";
import { writeRows } from "./write-rows.ts";

/** Writes a batch's changes in bulk. */
export async function writeChanges(
  session: Session,
  kind: KindStorage,
  state: CampaignState,
): Promise<void> {
  const { campaign, stored } = state;
  if (campaign.version === stored.version) return;
  const campaignId = campaign.id;
  state.stamp(stampCommit(campaignId, stored.history, campaign.version));
  const newOrders = Array.from(state.newOrders, (no) => toOrderRow(state.orders.get(no)));
  const changedOrders = Array.from(state.changedOrders, ([no, before]) => ({
    before,
    after: state.orders.get(no),
  }));
  const ledger = state.newLedgerEntries.map((entry) => toLedgerRow(campaignId, entry));
  const { payments, refunds, counters } = state;
  const steps: (() => Promise<unknown>)[] = [
    () =>
      writeRows(
        session,
        { table: "campaigns", keyColumn: "id" },
        [{ before: stored, after: campaign }],
        toCampaignRow,
      ),
    () => writeItems(session, state),
    () => session.insert("orders", newOrders),
    () => writeRows(session, { table: "orders", keyColumn: "no" }, changedOrders, toOrderRow),
    () => session.insert("ledger", ledger),
    () => session.insert("confirmations", state.newConfirmations.map(toConfirmationRow)),
    () =>
      writeRows(
        session,
        { table: "payments", keyColumn: "id" },
        payments.changed.values(),
        toPaymentRow,
      ),
    () =>
      writeRows(
        session,
        { table: "refunds", keyColumn: "id" },
        refunds.changed.values(),
        toRefundRow,
      ),
    () => writeReservations(session, campaignId, state.reservations),
    () =>
      writeRows(
        session,
        { table: "standings", keyColumn: "name", campaignId },
        counters.changed.values(),
        (counter) => toCounterRow(campaignId, counter),
      ),
    ...tablesOf(kind, state).map(
      ([table, rows]) =>
        async () =>
          table.write?.(session, rows, state),
    ),
    () => addJobs(session, state.now, state.newJobs),
  ];
  await session.together(...steps);
}

async function writeItems(session: Session, state: CampaignState): Promise<void> {
  const { campaign, stored } = state;
  const changes: RowChange<Item>[] = [];
  for (const [key, before] of state.changedItems) {
    const after = state.items.find(key);
    if (after) changes.push({ before, after });
    else
      await session.db
        .deleteFrom("items")
        .where("campaign_id", "=", campaign.id)
        .where("item_key", "=", key)
        .execute();
  }
  const deltaColumns = ["total", "available", "held", "sold"];
  await writeRows(
    session,
    { table: "items", keyColumn: "item_key", campaignId: campaign.id, deltaColumns },
    changes,
    (item, isStored) => toItemRow(isStored ? stored : campaign, item),
  );
}
