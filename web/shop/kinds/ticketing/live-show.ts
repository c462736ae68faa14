import type { Answer, Problem } from "rushgate/client";
import { onScopeDispose, type Ref, shallowRef } from "vue";
import { client } from "../../app/client.ts";

type Show = Answer<"getShow">;

interface LiveShow {
  readonly show: Readonly<Ref<Show | undefined>>;
  readonly problem: Readonly<Ref<Problem | undefined>>;
  refresh(): Promise<void>;
}

/** Polled, as the list is: the answer is cacheable, and covers every night. */
export function useLiveShow(id: string): LiveShow {
  const show = shallowRef<Show>();
  const problem = shallowRef<Problem>();

  async function refresh(): Promise<void> {
    const result = await client.get("/v1/shows/{id}", { path: { id } });
    if (result.ok) show.value = result.data;
    else problem.value = result.problem;
  }

  const timer = setInterval(() => document.hidden || refresh(), 5000);
  onScopeDispose(() => clearInterval(timer));
  void refresh();
  return { show, problem, refresh };
}
