import type { Order } from "rushgate/client";
import { channel } from "../platform/channel.ts";
import { notify } from "../platform/notifications.ts";
import { toast } from "../ui/dialogs.ts";
import { words } from "../words/language.ts";
import { isUntold } from "./told.ts";

/** After this, My tasks says it, and a new device is not told of each old one. */
const newsMs = 86_400_000;

/** Tells the worker that the dispatcher has taken a task back, once, even across restarts. */
export function announceRelease({ no, notices, lines }: Order): void {
  const at = notices.find(({ type }) => type === "released")?.at;
  if (!at || Date.now() - Date.parse(at) > newsMs || !isUntold("releases", no)) return;

  const text = words.value.stopWork(lines[0]?.name ?? "");
  if (channel === "app") notify(no, words.value.released, text);
  toast(text);
}
