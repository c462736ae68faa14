// What any page may have to say, unlike the messages that come with the kind's own pages.
import { translatorOf } from "../../messages/translate.ts";

const en = {
  news: {
    viewPrize: "View prize",
    prize: "You have a prize: {name}.",
    claimed: "Your prize is claimed.",
    claimSoon: "Give an address for your prize soon, or you lose it.",
    prizeTakenBack: "The shop has taken back a prize.",
  },
};

const zh: typeof en = {
  news: {
    viewPrize: "查看奖品",
    prize: "您获得了奖品：{name}。",
    claimed: "奖品已领取。",
    claimSoon: "请尽快填写收货地址，逾期奖品将失效。",
    prizeTakenBack: "商家收回了一件奖品。",
  },
};

export const tell = translatorOf({ en, "zh-CN": zh });
