import { backgroundRead } from "../api/background-read.ts";
import { api } from "../api/client.ts";

const limit = 99;

/** How many refunds wait for an operator, as "3" or "99+". Empty if there are none. */
export const failedRefunds = backgroundRead("orders:read", "", async () => {
  const page = await api.getQuietly("/v1/admin/refunds", { query: { status: "failed", limit } });
  if (!page.ok) return undefined;
  return page.data.nextCursor ? `${limit}+` : String(page.data.data.length || "");
});
