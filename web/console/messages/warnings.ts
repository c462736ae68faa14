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
    no_way_to_pay:
      "Shoppers cannot pay online, and nothing tells them how to pay. Set up a payment provider, or give a contact in the shop's settings.",
    no_items: "There is nothing on offer yet.",
    no_stock: "{item} has no stock, so nobody can get it.",
    over_released: "The rounds release more of {item} than there is.",
    never_released: "No round releases {item}, so nobody can get it.",
    never_unlocked: "{item} needs a code, and none unlocks it. Add one on the Codes tab.",
    nobody_registered: "Registration has closed with nobody registered, so nobody can order.",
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
    no_way_to_pay:
      "顾客无法在线支付，也看不到付款方式。请配置支付渠道，或在店铺设置中填写联系方式。",
    no_items: "活动中还没有任何商品、票档或奖品。",
    no_stock: "{item} 没有库存，顾客无法获得。",
    never_released: "没有任何场次投放 {item}，顾客无法购买。",
    never_unlocked: "{item} 需要凭码下单，但没有可解锁的优惠码。请在“优惠码”页添加。",
    nobody_registered: "预约已截止且无人预约，没有人可以下单。",
    over_released: "各场次投放的 {item} 合计超过了库存。",
  },
};
