import type { Campaign, Problem } from "rushgate/client";
import { dateTime } from "../../shared/format.ts";
import { now } from "../app/clock.ts";
import { explain, t } from "../messages/translate.ts";

export function allowsOwnRefund({ rules }: Campaign): boolean {
  const { shopperRefunds, shopperRefundsUntil: until } = rules;
  return shopperRefunds === true && (!until || now.value < Date.parse(until));
}

export function explainRefundRefusal(problem: Problem): string {
  return ["closed", "forbidden"].includes(problem.code) ? t("refund.tooLate") : explain(problem);
}

export function refundPolicy({ rules, timeZone }: Campaign): string {
  const { shopperRefunds, shopperRefundsUntil: until, startsAt } = rules;
  if (!shopperRefunds) return t("refund.byShop");
  if (startsAt) {
    const time = Math.min(Date.parse(startsAt), Date.parse(until ?? startsAt));
    return t("refund.ownTickets", { time: dateTime(time, timeZone) });
  }
  return until ? t("refund.ownUntil", { time: dateTime(until, timeZone) }) : t("refund.own");
}
