import { byCampaign, groupBy, isSold, sum, unitsKept } from "./rows.ts";

const nothing = { captured: 0, refunded: 0 };

/** The providers' own books agree with the rows, and they keep the price of what people have. */
export function* money(evidence) {
  const { books, rows, lostMoney = [] } = evidence;
  const isKnown = (paymentId) => !lostMoney.includes(paymentId);
  for (const [id, { captured }] of Object.entries(books)) {
    if (captured > 0 && isKnown(id) && !rows.payments.some((payment) => payment.id === id))
      yield `payment ${id} took money, and has no row`;
  }
  for (const { id, captured } of rows.payments.filter(({ id }) => isKnown(id))) {
    const theirs = books[id] ?? nothing;
    const refunds = rows.refunds.filter(({ payment_id }) => payment_id === id);
    const refunded = sum(refunds, ({ status, amount }) => (status === "succeeded" ? amount : 0));
    if (theirs.captured !== captured)
      yield `payment ${id} took ${theirs.captured}, and its row says ${captured}`;
    if (theirs.refunded !== refunded)
      yield `payment ${id} gave back ${theirs.refunded}, and its rows say ${refunded}`;
  }
  for (const { id, status, payment_id } of rows.refunds) {
    if (status !== "succeeded" && isKnown(payment_id)) yield `refund ${id} is ${status}`;
  }

  for (const { campaign, orders, payments } of byCampaign(evidence)) {
    // A task's amount is earned, not paid.
    if (campaign.kind === "tasks") continue;
    const byOrder = groupBy(payments, ({ order_no }) => order_no);
    for (const order of orders) {
      const ids = (byOrder.get(order.no) ?? []).map(({ id }) => id);
      if (!ids.every(isKnown)) continue;
      const trades = ids.map((id) => books[id] ?? nothing);
      const kept = sum(trades, ({ captured, refunded }) => captured - refunded);
      const owed = isSold(order)
        ? sum(order.order_lines, (line) => unitsKept(line) * line.unitPrice)
        : 0;
      if (kept !== owed)
        yield `${order.no} is ${order.status} and worth ${owed}, but ${kept} is kept`;
    }
  }
}
