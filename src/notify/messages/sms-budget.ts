import type { Logger } from "pino";
import { type Refusal, refuse } from "../../core/refusal.ts";
import type { Settings } from "../../runtime/config/settings.ts";
import { throttledLogger } from "../../runtime/log.ts";
import type { Allowance } from "../../store/throttle.ts";
import type { Channel } from "./senders.ts";

/** What one message on each channel uses up, whatever it is for and whichever node sends it. */
export type Budgets = Readonly<Record<Channel, readonly Allowance[]>>;

/** How much of a budget may be used up, by anything, before these stop. The rest is for sign-in codes. */
const shares = { bulk: 0.5, orders: 0.8 };

export function shareOf(budget: readonly Allowance[], use: keyof typeof shares): Allowance[] {
  return budget.map((allowance) => ({
    ...allowance,
    attempts: Math.ceil(allowance.attempts * shares[use]),
    whenSpent: () =>
      refuse(
        "busy",
        "The rest of the shop's text messages for the day are kept for sign-in codes.",
      ),
  }));
}

export function createBudgets({ smsDailyBudget }: Settings, log: Logger): Budgets {
  const warnings = throttledLogger(log, 600_000);

  function whenSpent(retryAfterSeconds: number): Refusal {
    warnings.warn(
      { smsDailyBudget, retryAfterSeconds },
      "the daily SMS budget is used up, so no codes or notices go by SMS. RUSHGATE_SMS_DAILY_BUDGET sets it",
    );
    return {
      ...refuse("busy", "The shop has sent all its text messages for the day."),
      more: { unsent: "sms_budget" },
      retryAfterSeconds,
    };
  }

  return {
    email: [],
    phone: [{ subject: "sms", attempts: smsDailyBudget, perSeconds: 86_400, whenSpent }],
  };
}
