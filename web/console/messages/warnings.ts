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
  },
};
