// What a shopper can see with no connection. It stays until they sign out, or someone else signs in.

import { shallowRef } from "vue";
import { client } from "./client.ts";

const key = "rushgate:shop:saved";

interface Saved {
  readonly owner?: string;
  /** By the kind of campaign. */
  readonly parts?: Readonly<Record<string, unknown>>;
}

function read(): Saved {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

const saved = shallowRef<Saved>(read());

addEventListener("storage", (event) => {
  // This tab may have saved again before it heard that another had signed out.
  if (event.key === key && event.newValue === null)
    forgetDeviceMemory({ unlessOf: client.userId ?? undefined });
  saved.value = read();
});

/** With nobody signed in, it is of the shopper whose session expired, who cannot sign in offline. */
export function savedFor<Part>(userId: string | null, name: string): Part | undefined {
  const { owner, parts } = saved.value;
  return userId === null || userId === owner ? (parts?.[name] as Part | undefined) : undefined;
}

/** Without a `part`, the one of that name is dropped. */
export function saveFor(owner: string, name: string, part: unknown): void {
  forgetDeviceMemory({ unlessOf: owner });
  try {
    localStorage.setItem(key, JSON.stringify({ owner, parts: { ...read().parts, [name]: part } }));
  } catch {
    // What could not be replaced may be out of date.
    forgetDeviceMemory();
  }
  saved.value = read();
}

export function forgetDeviceMemory({ unlessOf }: { unlessOf?: string } = {}): void {
  if (read().owner === unlessOf) return;
  localStorage.removeItem(key);
  saved.value = {};
}
