import type { Instant } from "./campaign.ts";

/** Work for the outside world. It is written in the commit that calls for it, and done afterwards. */
export interface NewJob {
  /** Jobs in one lane wait for one another, and for no others. */
  readonly lane: string;
  /** The order or campaign that it is about. */
  readonly subject: string;
  readonly payload: object;
  readonly dueAt: Instant;
}

export const lanes = {
  poll: (provider: string): string => `poll:${provider}`,
  close: (provider: string): string => `close:${provider}`,
  refund: (provider: string): string => `refund:${provider}`,
  webhook: (endpointId: string): string => `webhook:${endpointId}`,
  notice: (channel: string): string => `notice:${channel}`,
  /** Mails with a PDF take longer, and a warning that a hold is ending must not queue behind them. */
  passes: "notice:passes",
  bulk: (channel: string): string => `bulk:${channel}`,
  broadcast: "broadcast",
  beacon: "beacon",
  cancellation: "cancellation",
};
