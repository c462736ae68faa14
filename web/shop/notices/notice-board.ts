import { shallowReactive } from "vue";
import { client } from "../app/client.ts";
import type { Tone } from "../ui/tone.ts";
import { claimNotice } from "./told.ts";

/** Something to tell the shopper once, whatever it is about. */
interface PageNotice {
  readonly id: string;
  readonly at: string;
  readonly tone: Tone;
  /** The page that it is about. A newer notice about the same page takes its place. */
  readonly path: string;
  /** A function, so that it follows the language. */
  words(): { text: string; link: string };
}

/** By path. */
export const shownNotices: Map<string, PageNotice> = shallowReactive(new Map());

export function postNotice(userId: string, notice: PageNotice): void {
  if (document.hidden) {
    // Another tab may be in view, and is then the better place.
    document.addEventListener("visibilitychange", () => postNotice(userId, notice), { once: true });
  } else if (userId === client.userId && claimNotice(userId, notice.id, Date.parse(notice.at))) {
    shownNotices.set(notice.path, notice);
  }
}
