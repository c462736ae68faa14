import { randomInt } from "node:crypto";

const sum = (entries) => entries.reduce((total, { amount }) => total + amount, 0);

export const digits = (count) => Array.from({ length: count }, () => randomInt(10)).join("");

/** What a provider knows. Amounts are in ISO 4217 minor units. */
export class Books {
  /** By our payment id. A trade's status is open, processing, paid, declined or closed. */
  trades = new Map();
  /** Each is pending, succeeded or failed. */
  refunds = [];
  aheadMs = 0;

  now() {
    return Date.now() + this.aheadMs;
  }

  addTrade(fields) {
    const trade = { status: "open", transactionId: `42${digits(26)}`, ...fields };
    this.trades.set(trade.id, trade);
    return trade;
  }

  isPayable({ status, expiresAt }) {
    return status === "processing" || (status === "open" && this.now() < expiresAt);
  }

  addRefund(trade, fields) {
    const refund = { paymentId: trade.id, id: `50${digits(27)}`, ...fields };
    this.refunds.push(refund);
    return refund;
  }

  refundsOf(paymentId) {
    return this.refunds.filter((refund) => !paymentId || refund.paymentId === paymentId);
  }

  refundable(trade) {
    const standing = this.refundsOf(trade.id).filter(({ status }) => status !== "failed");
    return this.captured(trade.id) - sum(standing);
  }

  captured(paymentId) {
    const trades = paymentId ? [this.trades.get(paymentId)] : [...this.trades.values()];
    return sum(trades.filter((trade) => trade?.status === "paid"));
  }

  refunded(paymentId) {
    return sum(this.refundsOf(paymentId).filter(({ status }) => status === "succeeded"));
  }
}

/** Counts events under each name over the last second. */
export class LastSecond {
  #times = new Map();
  #books;

  constructor(books) {
    this.#books = books;
  }

  count(name) {
    const now = this.#books.now();
    const times = (this.#times.get(name) ?? []).filter((at) => at > now - 1000 && at <= now);
    this.#times.set(name, times);
    return times.length;
  }

  /** Gives the count with this one. */
  add(name) {
    this.count(name);
    return this.#times.get(name).push(this.#books.now());
  }
}
