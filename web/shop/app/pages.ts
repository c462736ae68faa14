import type { Problem, Result } from "rushgate/client";
import { type Ref, ref, shallowRef } from "vue";

interface Page<Entry> {
  readonly data: Entry[];
  readonly nextCursor: string | null;
}

export interface Pages<Entry> {
  /** Unset until the first page has come. */
  readonly list: Readonly<Ref<Page<Entry> | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  readonly isLoading: Readonly<Ref<boolean>>;
  loadMore(): Promise<void>;
  /** Reads the pages shown again, and keeps them as they are if that fails. */
  refresh(): Promise<void>;
}

/** A list that grows a page at a time. The first is asked for at once. */
export function usePages<Entry>(
  fetchPage: (cursor: string | undefined) => Promise<Result<Page<Entry>>>,
): Pages<Entry> {
  const list = shallowRef<Page<Entry>>();
  const problem = shallowRef<Problem>();
  const isLoading = ref(false);
  let pageCount = 0;

  const append = (before: Page<Entry> | undefined, page: Page<Entry>): Page<Entry> => ({
    data: [...(before?.data ?? []), ...page.data],
    nextCursor: page.nextCursor,
  });

  async function loadMore(): Promise<void> {
    if (isLoading.value) return;
    isLoading.value = true;
    problem.value = undefined;
    const result = await fetchPage(list.value?.nextCursor ?? undefined);
    isLoading.value = false;
    if (result.ok) {
      list.value = append(list.value, result.data);
      pageCount++;
    } else problem.value = result.problem;
  }

  async function refresh(): Promise<void> {
    const shown = list.value;
    let fresh: Page<Entry> | undefined;
    for (let page = 0; page < pageCount && fresh?.nextCursor !== null; page++) {
      const result = await fetchPage(fresh?.nextCursor);
      if (!result.ok) return;
      fresh = append(fresh, result.data);
    }
    if (list.value === shown && !isLoading.value) list.value = fresh;
  }

  void loadMore();
  return { list, problem, isLoading, loadMore, refresh };
}
