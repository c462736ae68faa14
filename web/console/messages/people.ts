export const en = {
  people: {
    lead: "One person's orders, bargains, helps, draws and chances: the latest 100 of each.",
    searchBy: "User id, or sign-in phone or email",
    filter: "Only this user id",
    person: "Person",
    userId: "User id",
    nothing:
      "Nothing is recorded for this person. Check the spelling before you give them anything.",
    helps: "Helps given",
    cut: "Cut",
    noDraws: "There is no draw to choose.",
    reasonHint: "Required. It goes in the action log.",
    alreadySent: "An earlier attempt went through, with other values. Go back and check it.",
  },
};

export const zh: typeof en = {
  people: {
    lead: "查看某位用户的订单、砍价、帮砍、抽奖和抽奖次数，每类显示最近 100 条。",
    searchBy: "用户 ID、登录手机号或登录邮箱",
    filter: "按用户 ID 筛选",
    person: "用户",
    userId: "用户 ID",
    nothing: "该用户没有任何记录。发放前请先核对是否输入有误。",
    helps: "帮砍记录",
    cut: "砍掉",
    noDraws: "没有可选的抽奖活动。",
    reasonHint: "必填，会记入操作日志。",
    alreadySent: "之前的提交已按其他内容生效，请返回核对。",
  },
};
