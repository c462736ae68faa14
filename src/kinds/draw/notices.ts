import type { KindNotice } from "../../notify/kind-notifications.ts";

export const drawNotices: Record<string, KindNotice> = {
  prize: {
    event: "prize.won",
    canBeGiven: true,
    en: ({ title, no, isHeld }) => [
      "You have won a prize",
      `You have won a prize in ${title}, as order ${no}.${isHeld ? " Give your address before it lapses." : ""}`,
    ],
    "zh-CN": ({ title, no, isHeld }) => [
      "恭喜中奖",
      `您在“${title}”中奖了（单号 ${no}）。${isHeld ? "请在失效前填写收货地址。" : ""}`,
    ],
  },
};
