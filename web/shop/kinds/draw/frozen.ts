import { type Ref, shallowRef, watchEffect } from "vue";

/** Follows a value except while frozen, so that no list gives away a draw that is still turning. */
export function useFrozen<Value>(
  value: () => Value,
  isFrozen: () => boolean,
): Readonly<Ref<Value>> {
  const shown = shallowRef(value()) as Ref<Value>;
  watchEffect(() => {
    if (!isFrozen()) shown.value = value();
  });
  return shown;
}
