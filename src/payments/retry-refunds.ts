import type { Refund } from "../core/payments/refund.ts";
import { type Refusal, refuse } from "../core/refusal.ts";
import { sharedCommands } from "../core/rules/shared-commands.ts";
import type { Engine } from "../engine/engine.ts";
import { isSuccess, refusalOf } from "../engine/outcome.ts";
import type { OperatorAction } from "../store/operator-log.ts";
import { inPages } from "../store/page.ts";
import { searchRefunds } from "../store/refunds.ts";

interface Retries {
  retried: number;
  /** Refunds of money that Rushgate did not take, which no provider can make. */
  toReturnByHand: number;
}

/** Sends every failed refund again, once each, even if it fails again meanwhile. */
export async function retryFailedRefunds(
  engine: Engine,
  campaignId: string | undefined,
  actionFor: (refund: Refund) => OperatorAction,
): Promise<Retries | Refusal> {
  const retries: Retries = { retried: 0, toReturnByHand: 0 };
  const pages = inPages<Refund>((last, limit) =>
    engine.store.read((session) =>
      searchRefunds(session, { status: "failed", campaignId, before: last?.id, limit }),
    ),
  );
  for await (const page of pages) {
    const ours = page.filter(({ paymentId }) => paymentId !== null);
    retries.toReturnByHand += page.length - ours.length;
    // One campaign at a time, since each takes a connection that a sale may need.
    for (const [id, refunds] of byCampaign(ours)) {
      const outcomes = await Promise.all(
        refunds.map((refund) =>
          engine.settle(
            id,
            sharedCommands.retryRefund,
            { no: refund.orderNo, id: refund.id },
            actionFor(refund),
          ),
        ),
      );
      retries.retried += outcomes.filter(isSuccess).length;
      // A wrong state means that someone else has just retried or settled it.
      if (
        outcomes.some(
          (outcome) => !isSuccess(outcome) && refusalOf(outcome)?.code !== "wrong_state",
        )
      )
        return refuse(
          "busy",
          `It stopped after ${retries.retried} refunds. Ask again for the rest.`,
        );
    }
  }
  return retries;
}

function byCampaign(refunds: readonly Refund[]): Map<string, Refund[]> {
  const groups = new Map<string, Refund[]>();
  for (const refund of refunds)
    groups.set(refund.campaignId, [...(groups.get(refund.campaignId) ?? []), refund]);
  return groups;
}
