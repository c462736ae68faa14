import type { Order } from "../../core/order.ts";
import type { AuditContext, KindAudit } from "../../engine/audit/kind-audit.ts";
import { placesOf } from "./rules/places.ts";
import { transfersOf } from "./rules/transfer.ts";
import { receiptTable } from "./tables/receipts.ts";

/** Each ticket reached its owner by accepted transfers from its payer, and each of those voided a code. */
export async function auditTransfers(context: AuditContext): Promise<KindAudit> {
  const { session, campaign, report, scratch } = context;
  const recipients = scratch.map<string>();
  for await (const page of receiptTable.all(session, campaign.id))
    for (const { orderNo, transferId, userId } of page)
      recipients.set(`transfer ${transferId} of order ${orderNo}`, userId);

  return {
    order(order): void {
      for (const problem of faultsOfOwners(order)) report(`order ${order.no}: ${problem}`);
      for (const { id, end } of transfersOf(order)) {
        const name = `transfer ${id} of order ${order.no}`;
        if (end?.status === "accepted" && recipients.take(name) !== end.userId)
          report(`${name} was accepted, but its recipient cannot find it`);
      }
    },

    async finish() {
      await recipients.visit((_userId, name) => report(`${name} was received, but not accepted`));
      return {};
    },
  };
}

function* faultsOfOwners(order: Order): Generator<string> {
  for (const [piece, { owner, oldCodes = [] }] of placesOf(order).entries()) {
    let [userId, handovers, isOffered] = [order.userId, 0, false];
    for (const transfer of transfersOf(order)) {
      if (!transfer.pieces.includes(piece)) continue;
      if (transfer.userId !== userId)
        yield `ticket ${piece + 1} was offered by someone who did not own it`;
      if (isOffered) yield `ticket ${piece + 1} was offered twice at once`;
      isOffered = !transfer.end;
      if (transfer.end?.status === "accepted")
        [userId, handovers] = [transfer.end.userId, handovers + 1];
    }
    if ((owner?.userId ?? order.userId) !== userId)
      yield `ticket ${piece + 1} does not belong to whom its transfers lead`;
    if (oldCodes.length < handovers) yield `ticket ${piece + 1} changed hands and kept its code`;
  }
}
