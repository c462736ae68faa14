import type { Hall, HallWatch, Problem } from "rushgate/client";
import { onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { client } from "../../app/client.ts";

interface LiveHall {
  readonly hall: Readonly<Ref<Hall | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  readonly isLoadingMore: Readonly<Ref<boolean>>;
  restart(): void;
  more(): Promise<void>;
  drop(key: string): void;
}

export function useLiveHall(boardId: string, tag: string | undefined): LiveHall {
  const hall = shallowRef<Hall>();
  const problem = shallowRef<Problem>();
  const isLoadingMore = ref(false);
  let watcher: HallWatch | undefined;

  function restart(): void {
    watcher?.stop();
    problem.value = undefined;
    watcher = client.watchHall(boardId, { tag }, (result) => {
      if (result.ok) hall.value = result.data;
      else problem.value = result.problem;
    });
  }

  async function more(): Promise<void> {
    isLoadingMore.value = true;
    await watcher?.more();
    isLoadingMore.value = false;
  }

  restart();
  onScopeDispose(() => watcher?.stop());
  return { hall, problem, isLoadingMore, restart, more, drop: (key) => watcher?.drop(key) };
}
