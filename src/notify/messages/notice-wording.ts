import type { Instant } from "../../core/campaign.ts";
import { isHoldOver } from "../../core/holds.ts";
import type { Language } from "../../core/language.ts";
import type { Order, sharedNoticeTypes } from "../../core/order.ts";
import type { sharedRefundReasons } from "../../core/payments/refund.ts";

interface NoticeFacts {
  /** The campaign's. */
  readonly title: string;
  readonly no: string;
  readonly amount: string;
  /** The minutes left of the hold. */
  readonly minutes: string;
  /** When the hold ends, in the campaign's zone. */
  readonly time: string;
  /** The reason for a refund, as a sentence. Often there is none to give. */
  readonly why: string;
  /** Whether the order still waits for its owner. */
  readonly isHeld: boolean;
}

export type Words = readonly [subject: string, text: string];

type Wording = (facts: NoticeFacts) => Words;

export type Sentence = Readonly<Record<Language, string>>;

export const whyRefunded: Record<(typeof sharedRefundReasons)[number], Sentence | null> = {
  operator: null,
  shopper: null,
  campaign_cancelled: { en: "It has been cancelled.", "zh-CN": "原因：活动已取消。" },
  sold_out: {
    en: "Your payment arrived after the hold had ended, and the stock had gone.",
    "zh-CN": "原因：付款到账时订单已失效，且库存已被抢完。",
  },
  limit_reached: {
    en: "Your payment arrived after the hold had ended, and you had reached the limit.",
    "zh-CN": "原因：付款到账时订单已失效，且您已达到限购数量。",
  },
  paid_twice: { en: "The order had already been paid for.", "zh-CN": "原因：该订单重复付款。" },
  wrong_amount: {
    en: "The payment was not for the order's amount.",
    "zh-CN": "原因：付款金额与订单金额不符。",
  },
  order_cancelled: {
    en: "Your payment arrived after the shop had cancelled the order.",
    "zh-CN": "原因：付款到账时商家已取消订单。",
  },
};

export interface NoticeWording extends Readonly<Record<Language, Wording>> {
  /** Whether the order has moved on, so that the message would mislead. */
  isStale?(order: Order, now: Instant): boolean;
}

export const sharedWording: Record<(typeof sharedNoticeTypes)[number], NoticeWording> = {
  confirmed: {
    en: ({ title, no }) => [
      "Your order is confirmed",
      `Your order ${no} for ${title} is confirmed.`,
    ],
    "zh-CN": ({ title, no }) => ["订单已确认", `您在“${title}”的订单 ${no} 已确认。`],
  },
  refund: {
    en: ({ title, no, amount, why }) => [
      "Your refund is on its way",
      `${amount} is being refunded on order ${no} for ${title}. ${why}`.trim(),
    ],
    "zh-CN": ({ title, no, amount, why }) => [
      "退款已发起",
      `您在“${title}”的订单 ${no} 正在退款 ${amount}。${why}`,
    ],
  },
  hold_ending: {
    isStale: isHoldOver,
    en: ({ title, no, minutes }) => [
      "Your order is about to lapse",
      `Order ${no} for ${title} lapses in ${minutes} min unless you complete it.`,
    ],
    "zh-CN": ({ title, no, minutes }) => [
      "订单即将失效",
      `您在“${title}”的订单 ${no} 将在 ${minutes} 分钟后失效，请尽快完成。`,
    ],
  },
};
