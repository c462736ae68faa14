import type { Order } from "rushgate/client";
import { channel } from "../platform/channel.ts";
import { notify } from "../platform/notifications.ts";
import { toast } from "../ui/dialogs.ts";
import { words } from "../words/language.ts";
import { isUntold } from "./told.ts";

/** Tells the worker of a task that they have won, once, even across restarts. */
export function announceWin({ no, status, work, lines }: Order): void {
  if (!work || status !== "held" || !isUntold("wins", no)) return;

  const title = words.value.won[work.way];
  if (channel === "app") notify(no, title, words.value.acceptSoon(lines[0]?.name ?? ""));
  // A grab is answered by its own page.
  if (work.way !== "grab") toast(title);
}
