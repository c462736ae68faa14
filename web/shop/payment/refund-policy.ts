import type { Campaign } from "rushgate/client";
import { dateTime } from "../../shared/format.ts";
import { now } from "../app/clock.ts";
import { t } from "../messages/translate.ts";

export function allowsOwnRefund({ rules }: Campaign): boolean {
  const { shopperRefunds, shopperRefundsUntil: until } = rules;
  return shopperRefunds === true && (!until || now.value < Date.parse(until));
}

export function refundPolicy({ rules, timeZone }: Campaign): string {
  const { shopperRefunds, shopperRefundsUntil: until } = rules;
  if (!shopperRefunds) return t("refund.byShop");
  return until ? t("refund.ownUntil", { time: dateTime(until, timeZone) }) : t("refund.own");
}
