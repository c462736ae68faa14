import { keyedOperations, nameOf } from "./rows.ts";

/** The database and the crowd share a machine, and so a clock, but for rounding and slewing. */
const clockSlackMs = 1000;

/** No hold outlives its end or lapses before it, and no order is dated by a node's wrong clock. */
export function* holds(evidence) {
  const { rows, readAt } = evidence;
  for (const { no, status, hold_ends_at, due_at } of rows.orders) {
    if (status === "held" && !(hold_ends_at > readAt && due_at !== null))
      yield `the hold of ${no} is stuck`;
  }
  for (const [operation, [row]] of keyedOperations(evidence)) {
    if (!row || !operation.answer || operation.isRepeat) continue;
    if (
      row.created_at < operation.sentAt - clockSlackMs ||
      row.created_at > operation.answeredAt + clockSlackMs
    )
      yield `${nameOf(operation)} is dated outside the time that it took`;
    const lapse = row.history?.find(({ status }) => status === "expired");
    if (lapse?.at < Date.parse(operation.answer.holdUntil))
      yield `the hold of ${row.no} lapsed early`;
  }
}
