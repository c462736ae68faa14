export const en = {
  kind: {
    label: "Kind of campaign",
  },
  rule: {
    requiresAddress: "Ask for a delivery address",
  },
};

export const zh: typeof en = {
  kind: {
    label: "活动类型",
  },
  rule: {
    requiresAddress: "下单时必须填写收货地址",
  },
};
