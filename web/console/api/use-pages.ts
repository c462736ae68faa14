import type { Result } from "rushgate/client";
import { type Ref, ref, watch } from "vue";
import { type Load, useLoad } from "./use-load.ts";

export interface Page<Row> {
  readonly data: readonly Row[];
  readonly nextCursor: string | null;
}

export interface Pages<Row> {
  readonly load: Load<Page<Row>>;
  /** The cursors that led to this page. The API only goes forward, so they are the way back. */
  readonly trail: Ref<string[]>;
  next(): void;
  previous(): void;
}

const limit = 25;

export function usePages<Row>(
  read: (paging: { cursor?: string; limit: number }) => Promise<Result<Page<Row>>>,
  filter: () => unknown = () => null,
  everyMs?: number,
): Pages<Row> {
  const trail = ref<string[]>([]);
  watch(
    () => JSON.stringify(filter()),
    () => trail.value.splice(0),
    { flush: "sync" },
  );
  const load = useLoad(() => read({ cursor: trail.value.at(-1), limit }), {
    key: () => [filter(), trail.value],
    everyMs,
  });
  return {
    load,
    trail,
    next(): void {
      if (load.data?.nextCursor) trail.value.push(load.data.nextCursor);
    },
    previous(): void {
      trail.value.pop();
    },
  };
}
