import type { Answer, Result } from "rushgate/client";
import { ref, watch } from "vue";
import { api, session } from "./client.ts";

export type Permission = Answer<"signIn">["permissions"][number];

const offlineKey = "rushgate.offline-session";

export const needsOwner = ref(false);

export function can(permission: Permission | undefined): boolean {
  return !permission || (session.value?.permissions.includes(permission) ?? false);
}

export async function readSession(): Promise<Result<Answer<"getSession">>> {
  const [result] = await Promise.all([api.get("/v1/console/session"), api.clock.sync()]);
  if (result.ok) {
    session.value = result.data.session;
    needsOwner.value = result.data.needsOwner;
  }
  return result;
}

/** A device that works offline starts with its last session, and the server corrects that when it can. */
export async function openSession(): Promise<Result<object>> {
  const kept = localStorage.getItem(offlineKey);
  if (!kept) return readSession();
  session.value = JSON.parse(kept);
  void readSession();
  return { ok: true, data: {} };
}

/** Lets the console open on this device with no network, until the session is known to have ended. */
export function keepSessionOffline(): void {
  localStorage.setItem(offlineKey, JSON.stringify(session.value));
}

export function forgetOfflineSession(): void {
  localStorage.removeItem(offlineKey);
}

watch(session, (current) => {
  if (!current) forgetOfflineSession();
  else if (localStorage.getItem(offlineKey)) keepSessionOffline();
});

export function beginSession(begun: Answer<"signIn">): void {
  session.value = begun;
  needsOwner.value = false;
}
