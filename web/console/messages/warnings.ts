export const en = {
  warnings: {
    title: "Warnings",
    beforePublishing: "Before you publish",
    more: "And {count} more.",
  },
  warning: {
    currency_not_taken:
      "No payment provider takes {currency}, so you must take the money and confirm each order yourself.",
    amount_too_small: "{item}: {provider} cannot take {amount}, which is under its minimum.",
    amount_too_large: "{item}: {provider} cannot take {amount}, which is over its maximum.",
    amount_too_precise: "{item}: {provider} cannot take {amount}. Round it to fewer decimals.",
    unlimited_chances: "Chances have no limit, so one person can draw until every prize is gone.",
    unlimited_helps: "One person can help any number of bargains a day.",
    unlimited_bargains: "One person can start any number of bargains.",
    unlimited_drops:
      "There is no wait after repeated drops, so one worker can take each task in turn and read its private details.",
    unlimited_bids: "One worker can bid for any number of tasks a day.",
  },
};

export const zh: typeof en = {
  warnings: {
    title: "注意事项",
    beforePublishing: "发布前请注意",
    more: "另有 {count} 条。",
  },
  warning: {
    currency_not_taken: "没有支付渠道支持 {currency}，需要自行收款并逐单确认。",
    amount_too_small: "{item}：{amount} 低于{provider}的最低金额，无法支付。",
    amount_too_large: "{item}：{amount} 超过{provider}的最高金额，无法支付。",
    amount_too_precise: "{item}：{provider}无法收取 {amount}，请减少小数位数。",
    unlimited_chances: "抽奖次数没有上限，一个人就能抽完所有奖品。",
    unlimited_helps: "每人每天的助力次数没有上限。",
    unlimited_bargains: "每人发起砍价的次数没有上限。",
    unlimited_drops: "多次放弃任务后无需等待，一个人可以逐个抢单，查看所有私密说明。",
    unlimited_bids: "每人每天可报价的任务数没有上限。",
  },
};
