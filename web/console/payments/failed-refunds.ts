import { onScopeDispose, ref, watch } from "vue";
import { api } from "../api/client.ts";
import { can } from "../api/session.ts";

const limit = 99;
const everyMs = 15_000;

/** How many refunds wait for an operator, as "3" or "99+". Empty if there are none. */
export const failedRefunds = ref("");

let latest = 0;

export async function countFailedRefunds(): Promise<void> {
  const attempt = ++latest;
  if (!can("orders:read")) {
    failedRefunds.value = "";
    return;
  }
  const page = await api.getQuietly("/v1/admin/refunds", { query: { status: "failed", limit } });
  if (!page.ok || attempt !== latest) return;
  failedRefunds.value = page.data.nextCursor ? `${limit}+` : String(page.data.data.length || "");
}

/** Keeps the count fresh for as long as the calling component lasts. */
export function watchFailedRefunds(): void {
  watch(() => can("orders:read"), countFailedRefunds, { immediate: true });
  const timer = setInterval(() => document.hidden || countFailedRefunds(), everyMs);
  onScopeDispose(() => clearInterval(timer));
}
