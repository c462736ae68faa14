import type { Storage } from "rushgate/client";
import { channel } from "./channel.ts";

const deviceKey = "rushgate:device";
const tabPrefix = `${deviceKey}=`;

/** What storage refused, kept until the client is closed. `null` stands for a removal. */
const unsaved = new Map<string, string | null>();

/** uni's storage, made never to throw. */
export const storage = {
  getItem(key: string): string | null {
    if (unsaved.has(key)) return unsaved.get(key) ?? null;
    return read(key) ?? (key === deviceKey ? deviceOfTab() : null);
  },

  setItem(key: string, value: string): void {
    try {
      uni.setStorageSync(key, value);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
      // A tab's name outlives a reload even with site data blocked. The next site in the tab may
      // read it, so the token never goes there.
      if (key === deviceKey && channel === "h5") window.name = tabPrefix + value;
    }
  },

  removeItem(key: string): void {
    unsaved.set(key, null);
    try {
      uni.removeStorageSync(key);
      unsaved.delete(key);
    } catch {
      // It then only seems removed, until the client is closed.
    }
  },
} satisfies Storage;

function read(key: string): string | null {
  try {
    const value: unknown = uni.getStorageSync(key);
    // uni answers "" for a key that it does not have.
    return typeof value === "string" && value !== "" ? value : null;
  } catch {
    return null;
  }
}

function deviceOfTab(): string | null {
  if (channel !== "h5" || !window.name.startsWith(tabPrefix)) return null;
  const id = window.name.slice(tabPrefix.length);
  // Another site can name the tab too, and the id goes into a header.
  return /^[\w-]{1,64}$/.test(id) ? id : null;
}
