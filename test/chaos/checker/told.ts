import { isDeepStrictEqual } from "node:util";
import {
  duplicates,
  keyedOperations,
  nameOf,
  requestOf,
  requestsOf,
  seatsOf,
  sum,
  tableOf,
} from "./rows.ts";

/** For each keyed operation, the same facts from its answer and from its row. */
const facts = {
  order: (told, row) => [
    [
      told.no,
      told.amount,
      told.lines.map(linePart),
      told.lines.flatMap((line) => line.seats ?? []),
    ],
    [row.no, row.amount, row.order_lines.map(linePart), seatsOf(row.details?.places)],
  ],
  start: (told, row) => [told.id, row.id],
  enter: (told, row) => [told.id, row.id],
  help: (told, row) => [
    [told.bargainId, told.number, told.cut],
    [row.bargain_id, row.number, row.cut],
  ],
  draw: (told, row) => [
    [told.number, told.roll, told.prize, told.orderNo],
    [row.number, row.roll, row.prize, row.order_no],
  ],
};
const linePart = ({ item, quantity }) => [item, quantity];

/** Whatever anyone was told had happened is in the database. */
export function* lost(evidence) {
  for (const [, detail] of unkeptOperations(evidence)) yield detail;
}

/** Each operation whose answer the rows do not bear out, with how they differ. */
export function* unkeptOperations(evidence) {
  const { operations, rows } = evidence;
  for (const [operation, [row]] of keyedOperations(evidence)) {
    if (!operation.answer) continue;
    const [told, stored] = row ? facts[operation.action](operation.answer, row) : [];
    if (!row) yield [operation, `${nameOf(operation)} succeeded, and has no row`];
    else if (!isDeepStrictEqual(told, stored))
      yield [
        operation,
        `${nameOf(operation)} was told ${JSON.stringify(told)}, not ${JSON.stringify(stored)}`,
      ];
  }

  const orders = new Map(rows.orders.map((order) => [order.no, order]));
  for (const operation of operations.filter(({ answer }) => answer)) {
    const { action, answer } = operation;
    if (["order", "move", "refund"].includes(action) && answer.status !== "held") {
      const { status, history = [] } = orders.get(answer.no) ?? {};
      if (![status, ...history.map((event) => event.status)].includes(answer.status))
        yield [
          operation,
          `${nameOf(operation)} was told ${answer.status}, which the order never was`,
        ];
    }
    if (action === "draw" && answer.orderNo && !orders.has(answer.orderNo))
      yield [operation, `the prize of ${nameOf(operation)} has no order`];
    if (action === "withdraw") {
      const { status, order_no } = rows.entries.find(({ id }) => id === answer.id) ?? {};
      const wasCancelled = orders
        .get(order_no)
        ?.history.some((event) => event.status === "cancelled");
      if (status !== "withdrawn" && !wasCancelled)
        yield [operation, `${nameOf(operation)} succeeded, and the entry is ${status}`];
    }
    if (action === "payment" && !rows.payments.some(({ id }) => id === answer.id))
      yield [operation, `${nameOf(operation)} was started, and has no row`];
    if (
      action === "refund" &&
      !rows.refunds.some(({ reference }) => reference === operation.reference)
    )
      yield [operation, `${nameOf(operation)} succeeded, and has no row`];
  }
}

/** One operation makes one row at most, however often it was sent, and no row comes from nowhere. */
export function* doubled(evidence) {
  const { operations, rows } = evidence;
  for (const [operation, made] of keyedOperations(evidence)) {
    if (made.length > 1) yield `${nameOf(operation)} made ${made.length} rows`;
  }
  const asked = new Set(operations.flatMap(requestsOf));
  const awards = [...rows.bargains, ...rows.draws, ...rows.entries].flatMap(
    ({ order_no }) => order_no ?? [],
  );
  for (const table of Object.values(tableOf)) {
    for (const row of rows[table]) {
      if (!asked.has(requestOf(row)) && !awards.includes(row.no))
        yield `nobody asked for ${requestOf(row)} in ${table}`;
    }
  }
  for (const help of duplicates(rows.helps, (row) => `${row.user_id} on ${row.bargain_id}`))
    yield `two helps by ${help}`;
  const refunds = rows.refunds.filter(({ reference }) => reference !== null);
  for (const reference of duplicates(refunds, (row) => row.reference)) yield `two of ${reference}`;
}

/** The operations that were told a refusal, and have a row all the same. */
export function grantedAfterRefusal(evidence) {
  return keyedOperations(evidence).flatMap(([operation, made]) =>
    operation.refusal && made[0] ? [operation] : [],
  );
}

/**
 * A refusal took nothing, and a success that is sent again is never refused. Refusals are not
 * remembered, so one says nothing of an earlier try whose fate is unknown.
 */
export function* refused(evidence) {
  const isUnknown = ({ status }) => status === 0 || status === 202 || status >= 500;
  for (const operation of grantedAfterRefusal(evidence)) {
    if (operation.isRepeat || !operation.tries.some(isUnknown))
      yield `${nameOf(operation)} was told ${operation.refusal.code}, and has a row`;
  }
}

/** As from taking again a task that they dropped. */
const isBarred = ({ code }) => code === "not_eligible";

/** Everybody got a final answer that fits a valid request, and nobody met a 500 on the way. */
export function* answered({ operations }) {
  for (const operation of operations) {
    const { answer, refusal, tries, isLost } = operation;
    const errors = sum(tries, ({ status }) => Number(status === 500));
    if (errors > 0) yield `${nameOf(operation)} was answered 500`;
    if (!answer && !refusal && !isLost) yield `${nameOf(operation)} never got a final answer`;
    if (refusal && ![409, 410].includes(refusal.status) && !isBarred(refusal))
      yield `${nameOf(operation)} was told ${refusal.code}: ${refusal.detail}`;
  }
}
