import type { Result } from "rushgate/client";
import { backgroundRead } from "../api/background-read.ts";

type Page = Result<{ readonly data: readonly unknown[]; readonly nextCursor: string | null }>;

const limit = 99;

/** How many records wait for an operator, as "3" or "99+". Empty if there are none. */
export function waitingCount(
  read: (limit: number) => Promise<Page>,
): ReturnType<typeof backgroundRead<string>> {
  return backgroundRead<string>("orders:read", "", async () => {
    const page = await read(limit);
    if (!page.ok) return undefined;
    return page.data.nextCursor ? `${limit}+` : String(page.data.data.length || "");
  });
}
