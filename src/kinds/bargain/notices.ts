import type { KindNotice } from "../../notify/kind-notifications.ts";

export const bargainNotices: Record<string, KindNotice> = {
  bargain_won: {
    event: "bargain.won",
    en: ({ title, no, amount, isHeld }) => [
      "Your bargain has reached its floor price",
      `Your bargain on ${title} is down to ${amount}, as order ${no}.${isHeld ? " Pay for it before it lapses." : ""}`,
    ],
    "zh-CN": ({ title, no, amount, isHeld }) => [
      "砍价成功",
      `您在“${title}”的砍价已到底价 ${amount}（订单 ${no}）。${isHeld ? "请在订单失效前付款。" : ""}`,
    ],
  },
};
