// What any page may have to say, unlike the messages that come with the kind's own pages.
import { translatorOf } from "../../messages/translate.ts";

const en = {
  reservation: {
    status: "Reserved for your bargain",
    text: "One is set aside while your friends cut the price. This order shows the starting price, and there is nothing to pay yet.",
    over: "The bargain ran out of time, so its item was released.",
    cancelQuestion: "Cancel this reservation? Your bargain ends, and its helps are lost.",
  },
  news: {
    bargainWon: "Your bargain for “{name}” has reached its lowest price.",
  },
};

const zh: typeof en = {
  reservation: {
    status: "砍价中，已预留",
    text: "好友帮砍期间，商品已为您预留。订单显示的是起砍价，暂时无需付款。",
    over: "砍价已超时，预留的商品已释放。",
    cancelQuestion: "确定取消预留吗？本次砍价将结束，好友的助力也将作废。",
  },
  news: {
    bargainWon: "您的“{name}”已砍到底价。",
  },
};

export const tell = translatorOf({ en, "zh-CN": zh });
