import type { Entry } from "rushgate/client";
import { translatorOf } from "../messages/translate.ts";

const en = {
  entry: {
    ballot: "Your ballot entry",
    waitlist: "Your place on the waiting list",
    invitation:
      "Is what you want gone? Choose it anyway and join the waiting list. Whatever comes back is offered to the list first.",
    wanted: "For",
    unlisted: "An item that needs a code",
    place: "Your place",
    rank: "Rank",
    rankOf: "{rank} (lowest goes first)",
    pay: "View the offer and pay",
    keep: "Keep my entry",
    changed: "This entry has changed, so that is no longer possible.",
    unread: "Your entries could not be loaded.",
  },
  status: {
    entered:
      "You are in the ballot. You need not be here for the draw: your result will be on this page.",
    notDrawn:
      "The ballot is drawn, and there is no offer for you so far. You keep your place, and move up if others do not pay.",
    waiting:
      "You are on the waiting list. If your turn comes, the offer appears here and in My orders. A smaller request may be served first if yours does not fit.",
    offered:
      "Your turn has come. It is reserved for you: pay in time, or it goes to the next person.",
    bought: "You took up your offer.",
    lapsed: "Your offer has lapsed, because it was not paid in time.",
    calledOff: "Your offer has ended, because the shop cancelled it.",
    withdrawn: "You gave up this entry.",
  },
  ended: {
    excluded: "The shop has excluded this entry. Contact the shop if this is a mistake.",
    limit_reached:
      "This entry has ended. When its turn came, it would have gone over the limit per person, or one of its documents already had a ticket.",
    terms_changed:
      "This entry has ended, because the shop no longer offers it as you asked for it.",
    closed: "The list closed before your turn came. Nothing was charged.",
  } satisfies Record<NonNullable<Entry["reason"]>, string>,
  withdraw: {
    label: "Withdraw",
    question: "Withdraw from the ballot? You can enter again until entries close.",
    final: "Withdraw from the ballot? Entries have closed, so you cannot enter again.",
    yes: "Yes, withdraw",
  },
  leave: {
    label: "Leave the list",
    question: "Leave the list? You lose your place, and any offer that has just been made.",
    yes: "Yes, leave",
  },
  ballot: {
    open: "There is no race. Enter once, for one item, at any time before the close. Entries are ranked at random, and stock is offered down the ranks.",
    closed: "Entries have closed. The result will appear here after the draw.",
    beacon:
      "Entries are sealed. The draw is waiting for a public random number from the drand beacon.",
    overdue:
      "The drand beacon cannot be reached just now, so the draw is waiting for it. The delay cannot change the result.",
    drawn: "The ballot has been drawn. What its entrants do not take is on ordinary sale.",
    closesAt: "Entries close",
    drawAt: "Draw",
    drawnAt: "Drawn",
    toPay: "Time to pay",
    check: "Check the draw",
  },
};

const zhCN: typeof en = {
  entry: {
    ballot: "我的抽签",
    waitlist: "我的候补",
    invitation: "想要的已经没了？仍可选择它并加入候补，有库存释放时优先分配给候补用户。",
    wanted: "登记内容",
    unlisted: "凭码可见的商品",
    place: "当前排位",
    rank: "签号",
    rankOf: "{rank}（越小越靠前）",
    pay: "查看订单并付款",
    keep: "继续保留",
    changed: "这条登记的状态已变化，无法执行此操作。",
    unread: "未能加载您的登记。",
  },
  status: {
    entered: "您已报名抽签。开签时无需在线，结果会显示在本页。",
    notDrawn: "已开签，您暂未中签。排位会保留，前面有人未付款时将依次递补。",
    waiting:
      "您已加入候补。轮到您时，订单会出现在本页和“我的订单”中。库存不够您的数量时，数量较少的人可能先得到。",
    offered: "轮到您了，已为您保留。请按时付款，否则将顺延给下一位。",
    bought: "您已购买成功。",
    lapsed: "您未按时付款，购买资格已失效。",
    calledOff: "商家取消了订单，购买资格已失效。",
    withdrawn: "您已放弃这条登记。",
  },
  ended: {
    excluded: "商家已排除这条登记。如有疑问，请联系商家。",
    limit_reached: "登记已结束：轮到您时已超出每人限购数量，或所填证件已有门票。",
    terms_changed: "登记已结束：商家已不再按您登记的内容销售。",
    closed: "直到结束仍未轮到您，未产生任何费用。",
  },
  withdraw: {
    label: "撤回报名",
    question: "确定撤回报名吗？截止前可以重新报名。",
    final: "确定撤回报名吗？报名已截止，撤回后无法再报。",
    yes: "确定撤回",
  },
  leave: {
    label: "退出候补",
    question: "确定退出吗？您的排位和刚分配到的订单都不会保留。",
    yes: "确定退出",
  },
  ballot: {
    open: "无需拼手速。截止前任何时候报名都一样，每人限报一次、一款。报名随机排序，按顺序分配库存。",
    closed: "报名已截止，开签后结果会显示在这里。",
    beacon: "报名名单已封存，正在等待 drand 信标公布的公开随机数。",
    overdue: "暂时无法连接 drand 信标，开签将继续等待。延迟不会改变结果。",
    drawn: "已开签。报名者未购买的库存转为正常销售。",
    closesAt: "报名截止",
    drawAt: "开签时间",
    drawnAt: "开签时间",
    toPay: "付款时限",
    check: "验证抽签",
  },
};

/** Like `t`, for the words that only a campaign with a ballot or a waiting list loads. */
export const say = translatorOf({ en, "zh-CN": zhCN });
