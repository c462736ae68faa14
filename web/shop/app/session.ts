import { RushgateClient } from "rushgate/client";
import { type Ref, ref, watch } from "vue";
import { client } from "./client.ts";
import { forgetDeviceMemory } from "./device-memory.ts";
import { forgetTabMemory, recall, remember } from "./tab-memory.ts";

export const userId: Ref<string | null> = ref(client.userId);

/** Whether the server ended the session, as opposed to the shopper. */
export const hasExpired: Ref<boolean> = ref(false);

/** Set when a link tried to replace a session, and failed or brought in another person. */
export const linkOutcome: Ref<{ ok: true; name: string } | { ok: false } | undefined> = ref();

client.onTokenChange(() => {
  userId.value = client.userId;
  hasExpired.value = userId.value === null;
});

// Another tab signed in or out.
addEventListener("storage", () => {
  userId.value = client.userId;
});

// What was typed survives signing in again, but is not handed to the next person.
watch(
  userId,
  (id) => {
    linkOutcome.value = undefined;
    if (id === null) return;
    if ((recall<string>("owner") ?? id) !== id) forgetTabMemory();
    remember("owner", id);
    forgetDeviceMemory({ unlessOf: id });
  },
  { flush: "sync", immediate: true },
);

/** A token replaces a session only once the server accepts it, since a guest's session cannot be recovered. */
export async function signInByLink(token: string): Promise<void> {
  const before = client.userId;
  if (before === null) return client.setToken(token);
  const trial = new RushgateClient({ token });
  const me = await trial.get("/v1/me");
  trial.close();
  if (!me.ok) {
    linkOutcome.value = { ok: false };
    return;
  }
  client.setToken(token);
  if (client.userId === before) return;
  linkOutcome.value = { ok: true, name: me.data.name ?? me.data.contact ?? me.data.userId };
}

/** A tab tries it once, so that neither a failure nor signing out can start a loop. */
export function maySignInSilently(): boolean {
  return !recall<boolean>("noSilentSignIn");
}

export function stopSilentSignIn(): void {
  remember("noSilentSignIn", true);
}

/** Whether the server could not be told, so that a copy of the token would still work. */
export const isSignOutUnconfirmed: Ref<boolean> = ref(false);

export async function signOut(): Promise<void> {
  const ended = client.signOut();
  hasExpired.value = false;
  forgetTabMemory();
  forgetDeviceMemory();
  stopSilentSignIn();
  isSignOutUnconfirmed.value = !(await ended).ok;
}
