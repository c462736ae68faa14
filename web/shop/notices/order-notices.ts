import type { Order } from "rushgate/client";
import { type Ref, ref } from "vue";
import { money } from "../../shared/format.ts";
import { userId as signedIn } from "../app/session.ts";
import { remember } from "../app/tab-memory.ts";
import { firstLineOf, type Notice, type NoticeView, viewsOf } from "../catalogue/kinds.ts";
import { t } from "../messages/translate.ts";
import { noteHold } from "../orders/own-holds.ts";
import { postNotice, shownNotices } from "./notice-board.ts";
import { claimNotice } from "./told.ts";

const sharedNotices: Partial<Record<Notice["type"], NoticeView>> = {
  confirmed: { tone: "good", during: ["confirmed", "fulfilled"], text: () => t("news.confirmed") },
  hold_ending: { tone: "wait", during: ["held"], text: () => t("news.holdEnding") },
  offered: {
    tone: "good",
    // A free one is confirmed at once.
    during: ["held", "confirmed"],
    text: (_notice, order) => t("offer.news", { name: firstLineOf(order) }),
  },
  refund: {
    tone: "info",
    text: ({ amount, currency, reason = "operator" }) =>
      amount && currency
        ? t("news.refund", { amount: money(amount, currency), why: t(`refundReason.${reason}`) })
        : t("news.givenBack"),
  },
};

/** The shopper who is known to have an order, and so may have news. */
export const buyerId: Ref<string | undefined> = ref();

/** Someone on a list may get an order without placing one, whichever page this tab then shows. */
export function expectOrder(): void {
  buyerId.value = signedIn.value ?? undefined;
  remember("expectsOrder", true);
}

/** By campaign, and then by number: orders whose news would give away a draw that is still turning. */
const withheld = new Map<string, Map<string, Order>>();

/** Returns a function that lets the news out, all but that of an order which the page has shown. */
export function withholdNotices(campaignId: string): (shown?: Order) => void {
  const orders = new Map<string, Order>();
  withheld.set(campaignId, orders);
  return (shown) => {
    if (withheld.get(campaignId) === orders) withheld.delete(campaignId);
    shown?.notices.forEach(({ at }, index) => {
      claimNotice(shown.userId, `${shown.no}:${index}`, Date.parse(at));
    });
    orders.forEach(tellAbout);
  };
}

export function tellAbout(order: Order): void {
  const { no, userId, status, notices } = order;
  buyerId.value = userId;
  noteHold(order);
  if (withheld.get(order.campaignId)?.set(no, order)) return;
  if (viewsOf(order)?.isAboutToBeShown?.(order)) return;
  const path = `/orders/${no}`;
  notices.forEach((notice, index) => {
    const id = `${no}:${index}`;
    // A newer server may have types that this page does not know.
    const views = viewsOf(order);
    const { tone, during, text } = {
      ...sharedNotices[notice.type],
      ...views?.notices[notice.type],
    };
    if (tone && text && (during?.includes(status) ?? true)) {
      const words = () => ({
        text: text(notice, order),
        link: views?.noticeLink?.() ?? t("news.viewOrder"),
      });
      postNotice(userId, { id, at: notice.at, tone, path, words });
    } else if (shownNotices.get(path)?.id === id) shownNotices.delete(path);
  });
}
