import { storage } from "../platform/storage.ts";

/** Only what is recent is announced, so the oldest can be forgotten. */
const remembered = 200;

/** True the first time that it is asked about an order, even across restarts. */
export function isUntold(news: "wins" | "releases", no: string): boolean {
  const key = `rushgate:${news}`;
  const told = storage.getItem(key)?.split(" ") ?? [];
  if (told.includes(no)) return false;
  storage.setItem(key, [...told, no].slice(-remembered).join(" "));
  return true;
}
