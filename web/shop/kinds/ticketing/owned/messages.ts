import { translatorOf } from "../../../messages/translate.ts";

const en = {
  pdf: {
    download: "Download PDF",
  },
  saved: {
    title: "Tickets saved on this device",
    checked: "Last checked {time}. A ticket refunded, given away or replaced since will not admit.",
  },
  received: {
    title: "Tickets you received",
    none: "No tickets here",
    noneText: "Tickets that others give you appear here. Those that you bought are in My orders.",
  },
  give: {
    title: "Give tickets to someone",
    lead: "Send a link to a friend. The tickets stay yours until it is accepted.",
    until: "Possible until {time}.",
    start: "Choose tickets to give",
    stop: "Not now",
    make: "Make a link for {n} ticket | Make a link for {n} tickets",
    link: "Transfer link",
    waiting: "Waiting to be accepted",
    warning:
      "Anyone with this link can take these tickets. Your codes then stop working, and you can no longer refund them.",
    share: "Share the link",
    shareText: "Here are your tickets for {title}.",
    withdraw: "Take the link back",
    withdrawQuestion: "The link will stop working, and the tickets stay yours.",
    withdrawYes: "Yes, take it back",
    withdrawNo: "Keep the link",
    tooLate: "That link was accepted before you took it back.",
    changed: "One of these tickets was used, refunded or offered meanwhile. Please choose again.",
    over: "Tickets for this performance can no longer be transferred.",
    tooOften: "One of these tickets has changed hands too many times to be passed on.",
  },
  accept: {
    title: "Tickets for you",
    lead: "Accept them, and they are yours with new codes. There is nothing to pay.",
    until: "Accept by {time}.",
    signIn: "Sign in to accept",
    button: "Accept {n} ticket | Accept {n} tickets",
    holders: "Each person brings this document to the door.",
    yours: "These tickets are already yours. Send the link to someone else.",
    overLimit: "With the tickets that you have, these would go over the limit per person.",
    changed: "The terms of these tickets have changed. Please check them and try again.",
  },
  ended: {
    missing: "This link is not complete",
    missingText: "Open the link that you were sent again, or ask the sender for a new one.",
    accepted: "These tickets have been accepted",
    acceptedText: "If it was you who accepted them, they are with your tickets.",
    withdrawn: "The sender took this link back",
    withdrawnText: "Ask them for a new one.",
    lapsed: "This link no longer works",
    lapsedText: "A ticket was used or refunded, or transfers for this performance have ended.",
  },
};

const zhCN: typeof en = {
  pdf: {
    download: "下载 PDF",
  },
  saved: {
    title: "保存在本机的门票",
    checked: "上次核对于 {time}。此后已退票、转赠或换码的门票无法入场。",
  },
  received: {
    title: "收到的门票",
    none: "暂无门票",
    noneText: "他人转赠的门票会显示在这里。自己购买的门票请到“我的订单”查看。",
  },
  give: {
    title: "转赠门票",
    lead: "把链接发给朋友。对方接收前，门票仍归您所有。",
    until: "转赠截止于 {time}。",
    start: "选择要转赠的门票",
    stop: "暂不转赠",
    make: "为 {n} 张票生成链接",
    link: "转赠链接",
    waiting: "等待对方接收",
    warning: "任何人凭此链接都可接收这些门票。接收后您的票码即失效，也不能再退票。",
    share: "分享链接",
    shareText: "送你“{title}”的门票。",
    withdraw: "撤回链接",
    withdrawQuestion: "撤回后链接失效，门票仍归您所有。",
    withdrawYes: "确定撤回",
    withdrawNo: "保留链接",
    tooLate: "撤回前对方已经接收。",
    changed: "所选门票中有的已使用、已退票或正在转赠，请重新选择。",
    over: "本场次的门票已不能转赠。",
    tooOften: "所选门票中有的转赠次数已达上限。",
  },
  accept: {
    title: "有人转赠门票给您",
    lead: "接收后门票归您所有，并换发新票码，无需付款。",
    until: "请在 {time} 前接收。",
    signIn: "登录后接收",
    button: "接收 {n} 张票",
    holders: "入场时请携带所填证件。",
    yours: "这些门票本就是您的，请把链接发给对方。",
    overLimit: "加上您已有的门票，将超过每人限额。",
    changed: "门票的规则有变动，请核对后重试。",
  },
  ended: {
    missing: "链接不完整",
    missingText: "请重新打开收到的链接，或请对方再发一次。",
    accepted: "门票已被接收",
    acceptedText: "如果是您本人接收的，可在收到的门票中查看。",
    withdrawn: "对方已撤回链接",
    withdrawnText: "请对方重新发送。",
    lapsed: "链接已失效",
    lapsedText: "门票已使用或已退票，或本场次已停止转赠。",
  },
};

/** Like `say`, for the words that only those who have tickets load. */
export const tell = translatorOf({ en, "zh-CN": zhCN });
