import { translatorOf } from "../messages/translate.ts";

const en = {
  reminder: {
    title: "Reminder",
    round: "Round to be reminded of",
    lead: "Get a reminder before the opening on {time}.",
    isSet:
      "Your reminder is set for {time}. It comes shortly before, if the shop can reach you by text or email.",
    set: "Remind me",
    remove: "Remove reminder",
    calendar: "Add to calendar",
    tooLate: "It is too late for that: it has opened already.",
  },
  registration: {
    title: "Registration",
    open: "Only people who register before {time} can take part. Registering is free, and reserves nothing.",
    registered: "You are registered, and can take part.",
    missed: "Registration closed on {time}. You did not register in time, so you cannot take part.",
    closed: "Only people who registered before {time} can take part.",
    register: "Register",
    signIn: "Sign in to check",
    cancel: "Cancel registration",
    question:
      "Cancel your registration and its reminders? Once registration has closed, you cannot register again.",
    yes: "Yes, cancel it",
    keep: "Stay registered",
  },
};

const zhCN: typeof en = {
  reminder: {
    title: "开抢提醒",
    round: "要提醒的场次",
    lead: "{time} 开抢，可提前提醒您。",
    isSet: "已为 {time} 设置提醒。如商家能通过短信或邮件联系到您，将在开始前通知。",
    set: "提醒我",
    remove: "取消提醒",
    calendar: "添加到日历",
    tooLate: "活动已经开始，无法再设置。",
  },
  registration: {
    title: "预约",
    open: "仅限在 {time} 前预约的用户参与。预约免费，不保留库存。",
    registered: "您已预约，可以参与。",
    missed: "预约已于 {time} 截止。您未按时预约，无法参与。",
    closed: "仅限在 {time} 前已预约的用户参与。",
    register: "立即预约",
    signIn: "登录查看资格",
    cancel: "取消预约",
    question: "确定取消预约及其提醒吗？预约截止后将无法再次预约。",
    yes: "确定取消",
    keep: "保留预约",
  },
};

/** Like `t`, for the words that only a campaign with an opening to come, or a registration, loads. */
export const say = translatorOf({ en, "zh-CN": zhCN });
