import { type Ref, ref, watch } from "vue";
import { client } from "./client.ts";
import { forgetTabMemory, recall, remember } from "./tab-memory.ts";

export const userId: Ref<string | null> = ref(client.userId);

/** Whether the server ended the session, as opposed to the shopper. */
export const hasExpired: Ref<boolean> = ref(false);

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
    if (id === null) return;
    if ((recall<string>("owner") ?? id) !== id) forgetTabMemory();
    remember("owner", id);
  },
  { flush: "sync", immediate: true },
);

export function signOut(): void {
  client.setToken(null);
  hasExpired.value = false;
  forgetTabMemory();
}
