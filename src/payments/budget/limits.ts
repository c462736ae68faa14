/** What a provider allows the whole account. */
export interface CallLimits {
  /** For each of its endpoints. */
  readonly perSecond: number;
  readonly totalPerSecond?: number;
  readonly refundsPerSecond?: number;
  /** Between two refunds of one payment. */
  readonly refundGapMs?: number;
}

/** A `query` is part of work that cannot wait, a `poll` is routine, and a page asks for a `check`. */
export type Query = "query" | "poll" | "check";

export interface Call {
  readonly type: Query | "start" | "close" | "refund" | "queryRefund";
  readonly paymentId?: string;
  readonly refundNumber?: string;
}

/**
 * How far ahead each type of call may book its turn. That is also its priority: while starts and
 * closes are booked further ahead than a poll may book, no poll is made.
 */
export const maxWaitMs: Record<Call["type"], number> = {
  start: 5000,
  close: 4000,
  query: 4000,
  queryRefund: 2000,
  refund: 250,
  poll: 250,
  check: 100,
};

/** One call in each interval, of which `burst` may be made at once. */
export interface Limit {
  readonly name: string;
  readonly intervalMs: number;
  readonly burst?: number;
  /** Whoever made the last call need not wait to repeat it. */
  readonly holder?: string | undefined;
  /** A limit over all endpoints. It is booked from now, so a call that waits does not delay the others. */
  readonly isTotal?: true;
  /** It does not apply while the booking of this name lasts. */
  readonly waivedBy?: string;
}

const checkGapMs = 5000;
/** WeChat Pay allows six failing refund requests a second, and any request may be one. */
const unprovenRefundGapMs = 250;

/** The bookings by which the outcome of one refund sets the pace of the next. */
export const refundMarks = {
  pause: (provider: string): string => `${provider} refunds paused`,
  proof: (provider: string): string => `${provider} refunds work`,
};

export function limitsOn(provider: string, allowed: CallLimits, call: Call): Limit[] {
  const { type, paymentId, refundNumber } = call;
  const { perSecond, totalPerSecond, refundsPerSecond = perSecond, refundGapMs } = allowed;
  const endpoint = type === "poll" || type === "check" ? "query" : type;
  const most = type === "refund" ? Math.min(perSecond, refundsPerSecond) : perSecond;
  const limits = [rate(`${provider} ${endpoint}`, most)];
  if (totalPerSecond) limits.push({ ...rate(`${provider} total`, totalPerSecond), isTotal: true });
  if (type === "check") limits.push({ name: `check ${paymentId}`, intervalMs: checkGapMs });
  if (type !== "refund") return limits;
  limits.push(
    { name: refundMarks.pause(provider), intervalMs: 0 },
    {
      name: `${provider} unproven refund`,
      intervalMs: unprovenRefundGapMs,
      waivedBy: refundMarks.proof(provider),
    },
  );
  if (refundGapMs)
    limits.push({ name: `refund ${paymentId}`, intervalMs: refundGapMs, holder: refundNumber });
  return limits;
}

/** The steady rate and a burst together stay under the limit, with room for uneven delays. */
function rate(name: string, perSecond: number): Limit {
  return {
    name,
    intervalMs: Math.ceil(1000 / (perSecond * 0.8)),
    burst: Math.ceil(perSecond / 10),
  };
}
