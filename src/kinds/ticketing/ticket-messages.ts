import type { OrderMessage } from "../../notify/kind-notifications.ts";
import type { TicketNotice } from "./rules/ticket-notices.ts";

const pathForOthers = "/tickets";

/** Each also goes as a text message, so none speaks of an attachment. */
export const ticketMessages: Record<TicketNotice, OrderMessage> = {
  tickets_resent: {
    pathForOthers,
    en: ({ title }) => ["Your tickets", `Your tickets for ${title} are ready to show at the door.`],
    "zh-CN": ({ title }) => ["您的门票", `您的“${title}”门票已备好，入场时出示即可。`],
  },
  tickets_reissued: {
    pathForOthers,
    en: ({ title }) => [
      "Your tickets have been updated",
      `A code or a name on your tickets for ${title} has changed. Use the new tickets, and discard any earlier copies.`,
    ],
    "zh-CN": ({ title }) => [
      "您的门票已更新",
      `您的“${title}”门票的票码或姓名已变更。请使用新门票，此前保存或打印的请勿再用。`,
    ],
  },
  tickets_received: {
    pathForOthers,
    en: ({ title }) => [
      "You have received tickets",
      `The tickets for ${title} that were sent to you are now yours.`,
    ],
    "zh-CN": ({ title }) => ["您已收到门票", `转赠给您的“${title}”门票已归您所有。`],
  },
  tickets_taken: {
    pathForOthers,
    en: ({ title }) => [
      "Your transfer was accepted",
      `The tickets for ${title} that you sent have been accepted. Your copies of them no longer admit anyone.`,
    ],
    "zh-CN": ({ title }) => [
      "对方已接收转赠",
      `您转赠的“${title}”门票已被接收，您手中的原票码已失效。`,
    ],
  },
  tickets_voided: {
    pathForOthers,
    en: ({ title }) => [
      "A ticket of yours is no longer valid",
      `One or more tickets for ${title} that were sent to you have been refunded to whoever paid, and no longer admit anyone.`,
    ],
    "zh-CN": ({ title }) => [
      "您有门票已失效",
      `转赠给您的“${title}”门票中有门票已退票，款项退还原付款人，该门票无法再入场。`,
    ],
  },
};
