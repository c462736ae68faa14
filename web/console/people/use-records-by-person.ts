import type { Result } from "rushgate/client";
import type { Ref } from "vue";
import { type Page, type Pages, usePages } from "../api/use-pages.ts";
import { useQuery } from "../ui/use-query.ts";

/** The state of a `RecordsByPerson`. The user id is kept in the page's address. */
export function useRecordsByPerson<Row>(
  read: (query: { cursor?: string; limit: number; userId?: string }) => Promise<Result<Page<Row>>>,
): { userId: Ref<string>; pages: Pages<Row> } {
  const userId = useQuery("user");
  const pages = usePages(
    (paging) => read({ ...paging, userId: userId.value || undefined }),
    () => userId.value,
  );
  return { userId, pages };
}
