import type { Order } from "rushgate/client";
import { type Ref, ref } from "vue";
import { money } from "../../shared/format.ts";
import { client } from "../app/client.ts";
import { t } from "../messages/translate.ts";
import { noteHold } from "../orders/own-holds.ts";
import type { Tone } from "../ui/tone.ts";
import { postNotice, shownNotices } from "./notice-board.ts";
import { claimNotice } from "./told.ts";

type Notice = Order["notices"][number];

interface Kind {
  readonly tone: Tone;
  /** The statuses in which it is still true. All, if not given. */
  readonly during?: readonly Order["status"][];
  text(notice: Notice, order: Order): string;
}

const taskOf = ({ lines }: Order): { task: string } => ({ task: lines[0]?.name ?? "" });
const nameOf = ({ lines }: Order): { name: string } => ({ name: lines[0]?.name ?? "" });

const kinds: Record<Notice["type"], Kind> = {
  confirmed: {
    tone: "good",
    during: ["confirmed", "fulfilled"],
    text: (_notice, { prize }) => t(prize ? "news.claimed" : "news.confirmed"),
  },
  hold_ending: {
    tone: "wait",
    during: ["held"],
    text: (_notice, { work, prize }) =>
      t(work ? "news.acceptSoon" : prize ? "news.claimSoon" : "news.holdEnding"),
  },
  awarded: {
    tone: "good",
    during: ["held"],
    text: (_notice, order) => t("news.awarded", taskOf(order)),
  },
  sent_back: {
    tone: "wait",
    during: ["confirmed"],
    text: (_notice, order) => t("news.sentBack", taskOf(order)),
  },
  released: { tone: "wait", text: (_notice, order) => t("news.released", taskOf(order)) },
  bargain_won: {
    tone: "good",
    during: ["held", "confirmed"],
    text: (_notice, order) => t("news.bargainWon", nameOf(order)),
  },
  prize: {
    tone: "good",
    during: ["held", "confirmed", "fulfilled"],
    text: (_notice, order) => t("news.prize", nameOf(order)),
  },
  refund: {
    tone: "info",
    text: ({ amount, currency, reason = "operator" }, { prize }) =>
      amount && currency
        ? t("news.refund", { amount: money(amount, currency), why: t(`refundReason.${reason}`) })
        : t(prize ? "news.prizeTakenBack" : "news.givenBack"),
  },
};

/** The shopper who is known to have an order, and so may have news. */
export const buyerId: Ref<string | undefined> = ref();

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

/** After a reload, orders can be read before the draw's page has taken up the draw that was cut off. */
function isAboutToBeShown({ campaignId }: Order): boolean {
  return location.pathname === `/campaigns/${campaignId}` && client.hasUnansweredDraw(campaignId);
}

export function tellAbout(order: Order): void {
  const { no, userId, status, notices, work, prize } = order;
  buyerId.value = userId;
  noteHold(order);
  if (withheld.get(order.campaignId)?.set(no, order)) return;
  if (prize && isAboutToBeShown(order)) return;
  const path = `/orders/${no}`;
  notices.forEach((notice, index) => {
    const id = `${no}:${index}`;
    // A newer server may have types that this page does not know.
    const kind: Kind | undefined = kinds[notice.type];
    if (kind && (kind.during?.includes(status) ?? true)) {
      const words = () => ({
        text: kind.text(notice, order),
        link: t(work ? "news.viewTask" : prize ? "news.viewPrize" : "news.viewOrder"),
      });
      postNotice(userId, { id, at: notice.at, tone: kind.tone, path, words });
    } else if (shownNotices.get(path)?.id === id) shownNotices.delete(path);
  });
}
