import type { Order } from "rushgate/client";
import { type Ref, ref } from "vue";
import { money } from "../../shared/format.ts";
import { t } from "../messages/translate.ts";
import type { Tone } from "../ui/tone.ts";
import { postNotice, shownNotices } from "./notice-board.ts";

type Notice = Order["notices"][number];

interface Kind {
  readonly tone: Tone;
  /** The statuses in which it is still true. All, if not given. */
  readonly during?: readonly Order["status"][];
  text(notice: Notice, order: Order): string;
}

const taskOf = ({ lines }: Order): { task: string } => ({ task: lines[0]?.name ?? "" });

const kinds: Record<Notice["type"], Kind> = {
  confirmed: { tone: "good", during: ["confirmed", "fulfilled"], text: () => t("news.confirmed") },
  hold_ending: {
    tone: "wait",
    during: ["held"],
    text: (_notice, { work }) => t(work ? "news.acceptSoon" : "news.holdEnding"),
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

export function tellAbout(order: Order): void {
  const { no, userId, status, notices, work } = order;
  buyerId.value = userId;
  const path = `/orders/${no}`;
  notices.forEach((notice, index) => {
    const id = `${no}:${index}`;
    // A newer server may have types that this page does not know.
    const kind: Kind | undefined = kinds[notice.type];
    if (kind && (kind.during?.includes(status) ?? true)) {
      const words = () => ({
        text: kind.text(notice, order),
        link: t(work ? "news.viewTask" : "news.viewOrder"),
      });
      postNotice(userId, { id, at: notice.at, tone: kind.tone, path, words });
    } else if (shownNotices.get(path)?.id === id) shownNotices.delete(path);
  });
}
