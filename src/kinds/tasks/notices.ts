import type { KindNotice } from "../../notify/kind-notifications.ts";

export const taskNotices: Record<string, KindNotice> = {
  awarded: {
    canBeGiven: true,
    en: ({ title, no, amount, minutes }) => [
      "A task is yours",
      `You have been given a task on ${title} for ${amount}, as order ${no}. Accept it within ${minutes} min.`,
    ],
    "zh-CN": ({ title, no, amount, minutes }) => [
      "您获得了一个任务",
      `您获得了“${title}”的任务（单号 ${no}），报酬 ${amount}，请在 ${minutes} 分钟内确认接单。`,
    ],
  },
  sent_back: {
    en: ({ title, no }) => [
      "Your work was sent back",
      `Your work for order ${no} on ${title} was sent back. See why, and submit it again.`,
    ],
    "zh-CN": ({ title, no }) => [
      "任务被退回",
      `您在“${title}”提交的任务（单号 ${no}）被退回，请查看原因后重新提交。`,
    ],
  },
  released: {
    en: ({ title, no }) => [
      "Your task was taken back",
      `The dispatcher took back your task on ${title}, order ${no}. Please do no more work on it.`,
    ],
    "zh-CN": ({ title, no }) => [
      "任务已被收回",
      `您在“${title}”的任务（单号 ${no}）已被调度员收回，请勿继续执行。`,
    ],
  },
};
