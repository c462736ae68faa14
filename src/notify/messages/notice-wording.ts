import type { Notice } from "../../core/order.ts";
import type { RefundReason } from "../../core/payments/refund.ts";
import type { Language } from "./message.ts";

interface NoticeFacts {
  /** The campaign's. */
  readonly title: string;
  readonly no: string;
  readonly amount: string;
  /** The minutes left of the hold. */
  readonly minutes: string;
  readonly reason: RefundReason;
  /** Whether the order still waits for its owner. */
  readonly isHeld: boolean;
}

type Wording = (facts: NoticeFacts) => readonly [subject: string, text: string];

const whyInEnglish: Record<RefundReason, string> = {
  operator: "",
  shopper: "",
  campaign_cancelled: " It has been cancelled.",
  sold_out: " Your payment arrived after the hold had ended, and the stock had gone.",
  limit_reached: " Your payment arrived after the hold had ended, and you had reached the limit.",
  paid_twice: " The order had already been paid for.",
  wrong_amount: " The payment was not for the order's amount.",
  order_cancelled: " Your payment arrived after the shop had cancelled the order.",
  performance_over: " Your payment arrived too late for the performance.",
};

const whyInChinese: Record<RefundReason, string> = {
  operator: "",
  shopper: "",
  campaign_cancelled: "原因：活动已取消。",
  sold_out: "原因：付款到账时订单已失效，且库存已被抢完。",
  limit_reached: "原因：付款到账时订单已失效，且您已达到限购数量。",
  paid_twice: "原因：该订单重复付款。",
  wrong_amount: "原因：付款金额与订单金额不符。",
  order_cancelled: "原因：付款到账时商家已取消订单。",
  performance_over: "原因：付款到账时演出已开始，且售票已结束。",
};

export const noticeWording: Record<Language, Record<Notice["type"], Wording>> = {
  en: {
    confirmed: ({ title, no }) => [
      "Your order is confirmed",
      `Your order ${no} for ${title} is confirmed.`,
    ],
    refund: ({ title, no, amount, reason }) => [
      "Your refund is on its way",
      `${amount} is being refunded on order ${no} for ${title}.${whyInEnglish[reason]}`,
    ],
    hold_ending: ({ title, no, minutes }) => [
      "Your order is about to lapse",
      `Order ${no} for ${title} lapses in ${minutes} min unless you complete it.`,
    ],
    awarded: ({ title, no, amount, minutes }) => [
      "A task is yours",
      `You have been given a task on ${title} for ${amount}, as order ${no}. Accept it within ${minutes} min.`,
    ],
    sent_back: ({ title, no }) => [
      "Your work was sent back",
      `Your work for order ${no} on ${title} was sent back. See why, and submit it again.`,
    ],
    released: ({ title, no }) => [
      "Your task was taken back",
      `The dispatcher took back your task on ${title}, order ${no}. Please do no more work on it.`,
    ],
    bargain_won: ({ title, no, amount, isHeld }) => [
      "Your bargain has reached its floor price",
      `Your bargain on ${title} is down to ${amount}, as order ${no}.${isHeld ? " Pay for it before it lapses." : ""}`,
    ],
    prize: ({ title, no, isHeld }) => [
      "You have won a prize",
      `You have won a prize in ${title}, as order ${no}.${isHeld ? " Give your address before it lapses." : ""}`,
    ],
  },
  "zh-CN": {
    confirmed: ({ title, no }) => ["订单已确认", `您在“${title}”的订单 ${no} 已确认。`],
    refund: ({ title, no, amount, reason }) => [
      "退款已发起",
      `您在“${title}”的订单 ${no} 正在退款 ${amount}。${whyInChinese[reason]}`,
    ],
    hold_ending: ({ title, no, minutes }) => [
      "订单即将失效",
      `您在“${title}”的订单 ${no} 将在 ${minutes} 分钟后失效，请尽快完成。`,
    ],
    awarded: ({ title, no, amount, minutes }) => [
      "您获得了一个任务",
      `您获得了“${title}”的任务（单号 ${no}），报酬 ${amount}，请在 ${minutes} 分钟内确认接单。`,
    ],
    sent_back: ({ title, no }) => [
      "任务被退回",
      `您在“${title}”提交的任务（单号 ${no}）被退回，请查看原因后重新提交。`,
    ],
    released: ({ title, no }) => [
      "任务已被收回",
      `您在“${title}”的任务（单号 ${no}）已被调度员收回，请勿继续执行。`,
    ],
    bargain_won: ({ title, no, amount, isHeld }) => [
      "砍价成功",
      `您在“${title}”的砍价已到底价 ${amount}（订单 ${no}）。${isHeld ? "请在订单失效前付款。" : ""}`,
    ],
    prize: ({ title, no, isHeld }) => [
      "恭喜中奖",
      `您在“${title}”中奖了（单号 ${no}）。${isHeld ? "请在失效前填写收货地址。" : ""}`,
    ],
  },
};
