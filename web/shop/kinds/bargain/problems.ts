export const en = {
  already_helped: "You have already helped with this bargain.",
};

export const zh: typeof en = {
  already_helped: "您已经帮忙砍过了。",
};
