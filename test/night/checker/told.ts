import { isDeepStrictEqual } from "node:util";
import {
  duplicates,
  keyedDeeds,
  nameOf,
  requestOf,
  requestsOf,
  seatsOf,
  sum,
  tableOf,
} from "./rows.ts";

/** For each keyed deed, the same facts from its answer and from its row. */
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
  for (const [, detail] of unkeptDeeds(evidence)) yield detail;
}

/** Each deed whose answer the rows do not bear out, with how they differ. */
export function* unkeptDeeds(evidence) {
  const { deeds, rows } = evidence;
  for (const [deed, [row]] of keyedDeeds(evidence)) {
    if (!deed.answer) continue;
    const [told, stored] = row ? facts[deed.action](deed.answer, row) : [];
    if (!row) yield [deed, `${nameOf(deed)} succeeded, and has no row`];
    else if (!isDeepStrictEqual(told, stored))
      yield [
        deed,
        `${nameOf(deed)} was told ${JSON.stringify(told)}, not ${JSON.stringify(stored)}`,
      ];
  }

  const orders = new Map(rows.orders.map((order) => [order.no, order]));
  for (const deed of deeds.filter(({ answer }) => answer)) {
    const { action, answer } = deed;
    if (["order", "move", "refund"].includes(action) && answer.status !== "held") {
      const { status, history = [] } = orders.get(answer.no) ?? {};
      if (![status, ...history.map((event) => event.status)].includes(answer.status))
        yield [deed, `${nameOf(deed)} was told ${answer.status}, which the order never was`];
    }
    if (action === "draw" && answer.orderNo && !orders.has(answer.orderNo))
      yield [deed, `the prize of ${nameOf(deed)} has no order`];
    if (action === "payment" && !rows.payments.some(({ id }) => id === answer.id))
      yield [deed, `${nameOf(deed)} was started, and has no row`];
    if (action === "refund" && !rows.refunds.some(({ reference }) => reference === deed.reference))
      yield [deed, `${nameOf(deed)} succeeded, and has no row`];
  }
}

/** One deed makes one row at most, however often it was sent, and no row comes from nowhere. */
export function* doubled(evidence) {
  const { deeds, rows } = evidence;
  for (const [deed, made] of keyedDeeds(evidence)) {
    if (made.length > 1) yield `${nameOf(deed)} made ${made.length} rows`;
  }
  const asked = new Set(deeds.flatMap(requestsOf));
  const awards = [...rows.bargains, ...rows.draws].flatMap(({ order_no }) => order_no ?? []);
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

/** The deeds that were told a refusal, and have a row all the same. */
export function grantedAfterRefusal(evidence) {
  return keyedDeeds(evidence).flatMap(([deed, made]) => (deed.refusal && made[0] ? [deed] : []));
}

/**
 * A refusal took nothing, and a success that is sent again is never refused. Refusals are not
 * remembered, so one says nothing of an earlier try whose fate is unknown.
 */
export function* refused(evidence) {
  const isUnknown = ({ status }) => status === 0 || status === 202 || status >= 500;
  for (const deed of grantedAfterRefusal(evidence)) {
    if (deed.isRepeat || !deed.tries.some(isUnknown))
      yield `${nameOf(deed)} was told ${deed.refusal.code}, and has a row`;
  }
}

/** As from taking again a task that they dropped. */
const isBarred = ({ code }) => code === "not_eligible";

/** Everybody got a final answer that fits a valid request, and nobody met a 500 on the way. */
export function* answered({ deeds }) {
  for (const deed of deeds) {
    const { answer, refusal, tries, isLost } = deed;
    const errors = sum(tries, ({ status }) => Number(status === 500));
    if (errors > 0) yield `${nameOf(deed)} was answered 500`;
    if (!answer && !refusal && !isLost) yield `${nameOf(deed)} never got a final answer`;
    if (refusal && ![409, 410].includes(refusal.status) && !isBarred(refusal))
      yield `${nameOf(deed)} was told ${refusal.code}: ${refusal.detail}`;
  }
}
