// After a failover to a replica that lagged, `loss` is `{from, to, had, kept}`: the rows that the
// old primary had and those that the replica kept. The replica had all that was committed before
// `from`, and the primary died before `to`.
import { isDeepStrictEqual } from "node:util";
import { byCampaign, requestsOf } from "./rows.ts";
import { unkeptOperations } from "./told.ts";

/** The replica's ledgers must be a prefix of the old primary's, and of the final ones. */
export function* tail({ campaigns, rows, loss }) {
  if (!loss) return;
  const [kept, ...later] = [loss.kept, loss.had, rows].map((some) =>
    byCampaign({ campaigns, rows: some }),
  );
  for (const [index, { campaign, ledger }] of kept.entries()) {
    const beginnings = later.map((each) => each[index].ledger.slice(0, ledger.length));
    if (!beginnings.every((beginning) => isDeepStrictEqual(beginning, ledger)))
      yield `the ${campaign.kind} ledger lost more than its tail`;
  }
}

/**
 * Takes out of the evidence what such a failover must lose, and nothing else. An operation that is so
 * excused has `isLost` in place of its outcome. `lostMoney` has the payments that can no longer
 * agree with their provider's books.
 */
export function withoutLostTail(evidence) {
  const { operations, loss } = evidence;
  if (!loss) return evidence;
  const { from, to, had, kept } = loss;
  const lostRows = (table, key) => {
    const keys = new Set(kept[table].map((row) => row[key]));
    return had[table].filter((row) => !keys.has(row[key]));
  };

  const unkeptBy = (rows) =>
    new Set([...unkeptOperations({ operations, rows })].map(([operation]) => operation));
  const neverStored = unkeptBy(had);
  const lostSuccesses = [...unkeptBy(kept)].filter(
    (operation) =>
      !neverStored.has(operation) && operation.answeredAt >= from && operation.sentAt <= to,
  );
  const lostRequests = new Set(lostSuccesses.flatMap(requestsOf));
  const lostIds = new Set([
    ...lostRows("orders", "no").map(({ no }) => no),
    ...["bargains", "entries"].flatMap((table) => lostRows(table, "id")).map(({ id }) => id),
  ]);

  function isLost(operation) {
    const { action, no, bargainId, entryId, isRepeat, refusal, sentAt } = operation;
    if (lostSuccesses.includes(operation)) return true;
    // With its first success gone, a repeat is a new attempt.
    if (isRepeat && refusal && requestsOf(operation).some((one) => lostRequests.has(one)))
      return true;
    if (!lostIds.has(no ?? bargainId ?? entryId)) return false;
    return refusal?.code === "not_found" || (action === "code" && sentAt <= to);
  }

  // The product asks no provider about a payment that it has no record of starting.
  const started = ({ payments }) => payments.flatMap(({ id, next_step }) => (next_step ? id : []));
  const lostMoney = [
    ...started(had).filter((id) => !started(kept).includes(id)),
    ...lostRows("refunds", "id").map(({ payment_id }) => payment_id),
  ];
  const excused = { answer: undefined, refusal: undefined, isLost: true };
  return {
    ...evidence,
    operations: operations.map((operation) =>
      isLost(operation) ? { ...operation, ...excused } : operation,
    ),
    lostMoney,
  };
}
