import type { Hall, Item } from "rushgate/client";
import { computed, onScopeDispose, type Ref, shallowRef, watch } from "vue";
import { now } from "../../app/clock.ts";
import { inPlace, type Row } from "./rows.ts";

interface SteadyList {
  readonly rows: Readonly<Ref<readonly Row<Item>[]>>;
  /** New tasks that are kept back, because showing them would move the others. */
  readonly waiting: Readonly<Ref<number>>;
  settle(): void;
}

const calmMs = 1500;
const touches = ["pointerdown", "pointerup", "touchmove", "scroll"] as const;

/** Follows the hall, but moves no card while someone is touching, pointing at or typing in the list. */
export function useSteadyList(
  hall: Readonly<Ref<Hall | undefined>>,
  readMore: () => void,
  list: Readonly<Ref<HTMLElement | null>>,
): SteadyList {
  const rows = shallowRef<readonly Row<Item>[]>([]);
  const hasMouse = matchMedia("(hover: hover)").matches;
  let touchedAt = 0;
  let goneAt = 0;

  const tasks = (): readonly Item[] => hall.value?.tasks ?? [];
  const goneCount = computed<number>(() => rows.value.filter(({ isGone }) => isGone).length);
  const waiting = computed<number>(() => {
    const shown = new Set(rows.value.map(({ task }) => task.key));
    return tasks().filter(({ key }) => !shown.has(key)).length;
  });

  function touch(): void {
    touchedAt = Date.now();
  }

  function isInUse(): boolean {
    return (
      Date.now() - touchedAt < calmMs ||
      !!list.value?.querySelector(hasMouse ? "input:focus, button:hover" : "input:focus")
    );
  }

  function settle(): void {
    rows.value = inPlace([], tasks());
  }

  function settleIfCalm(): void {
    if ((waiting.value === 0 && goneCount.value === 0) || isInUse()) return;
    const isTopInView = (list.value?.getBoundingClientRect().top ?? 0) >= 0;
    if (waiting.value > 0 && isTopInView) settle();
    else if (goneCount.value > 0 && Date.now() - goneAt >= calmMs)
      rows.value = rows.value.filter(({ isGone }) => !isGone);
  }

  watch(
    tasks,
    (open) => {
      const hadGone = goneCount.value > 0;
      rows.value = inPlace(rows.value, open, hall.value?.hasMore);
      if (!hadGone) goneAt = Date.now();
      settleIfCalm();
      // Rows that were pushed off the page are still shown, so they must still be followed.
      if (rows.value.some(({ task, isGone }) => !isGone && !open.includes(task))) readMore();
    },
    { immediate: true },
  );
  watch(now, settleIfCalm);
  for (const type of touches) addEventListener(type, touch, { passive: true });
  onScopeDispose(() => {
    for (const type of touches) removeEventListener(type, touch);
  });
  return { rows, waiting, settle };
}
