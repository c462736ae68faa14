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
    no_way_to_pay:
      "Shoppers cannot pay online, and nothing tells them how to pay. Set up a payment provider, or give a contact in the shop's settings.",
    no_items: "There is nothing on offer yet.",
    no_stock: "{item} has no stock, so nobody can get it.",
    no_seats: "{item} has no seats or standing places on sale, so it shows as sold out.",
    no_codes: "{item} has no codes, so nobody can win it. Import its codes.",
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
    no_way_to_pay:
      "顾客无法在线支付，也看不到付款方式。请配置支付渠道，或在店铺设置中填写联系方式。",
    no_items: "活动中还没有任何商品、票档或奖品。",
    no_stock: "{item} 没有库存，顾客无法获得。",
    no_seats: "{item} 没有可售的座位或站票，将显示为已售罄。",
    no_codes: "{item} 还没有兑换码，无人能够抽中。请先导入兑换码。",
  },
};
