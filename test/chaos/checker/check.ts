// This folder imports nothing from outside it but Node.js and the database drivers.
import { readRows } from "./database.ts";
import { holds } from "./holds.ts";
import { lists } from "./lists.ts";
import { tail, withoutLostTail } from "./loss.ts";
import { money } from "./money.ts";
import { counters, ledger, limits, unsold } from "./stock.ts";
import { answered, doubled, lost, refused } from "./told.ts";
import { codes, floors, seats } from "./units.ts";

/** The product's own audit runs throughout a chaos run, and a false alarm would pause a sale. */
function* alarms({ alerts }) {
  for (const { title, problems } of alerts) yield `the audit of ${title} says: ${problems[0]}`;
}

export const rules = {
  ...{ counters, ledger, limits, seats, codes, floors, lists },
  ...{ lost, tail, doubled, refused, answered, holds, money, unsold, alarms },
};

/**
 * `campaigns` are the terms that the operator asked for. An operation is one thing that somebody meant
 * to do: `{action, userId, campaignId, keys, tries, sentAt}`, and once it is decided `answeredAt`
 * with an `answer` or a `refusal`. `providers` are the mock servers, whose books are copied. For
 * `loss`, see loss.ts.
 */
export async function gatherEvidence(
  { store, providers },
  { campaigns, operations, alerts = [], loss },
) {
  const readAt = Date.now();
  const rows = await readRows(
    store,
    campaigns.map(({ id }) => id),
  );
  const told = operations.flatMap(({ action, answer }) => (action === "payment" && answer) || []);
  const books = {};
  for (const payment of [...told, ...rows.payments]) {
    const { captured, refunded } = providers[payment.provider];
    books[payment.id] = { captured: captured(payment), refunded: refunded(payment) };
  }
  return { campaigns, operations, alerts, rows, books, readAt, loss };
}

/** Gives each breach as `{rule, detail}`. */
export function check(gathered) {
  const evidence = withoutLostTail(gathered);
  return Object.entries(rules).flatMap(([rule, find]) =>
    [...find(evidence)].map((detail) => ({ rule, detail })),
  );
}
