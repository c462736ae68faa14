import { onScopeDispose } from "vue";

// The server does not push a new order to its owner, so the tab that placed it tells the others.
const key = "rushgate:ordered-at";

export function announceOrder(): void {
  try {
    localStorage.setItem(key, `${Date.now()}`);
  } catch {
    // Without storage, tabs share no sign-in either.
  }
}

/** It changes with each order that this browser places. */
export function lastAnnouncement(): string {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

export function onOrderInOtherTab(listener: () => void): void {
  const hear = (event: StorageEvent): unknown => event.key === key && listener();
  addEventListener("storage", hear);
  onScopeDispose(() => removeEventListener("storage", hear));
}
