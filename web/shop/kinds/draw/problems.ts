export const en = {
  no_chances: "You have no chances left.",
};

export const zh: typeof en = {
  no_chances: "您的抽奖机会已用完。",
};
