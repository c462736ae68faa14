import { computed, type WritableComputedRef } from "vue";
import { useRoute, useRouter } from "vue-router";

/** A filter kept in the address, so that it survives a reload and going back. Empty if unset. */
export function useQuery<Value extends string = string>(
  name: string,
  allowed?: readonly Value[],
): WritableComputedRef<Value | ""> {
  const route = useRoute();
  const router = useRouter();
  return computed({
    get(): Value | "" {
      const value = route.query[name] as Value;
      return typeof value === "string" && (allowed?.includes(value) ?? true) ? value : "";
    },
    set(value): void {
      void router.replace({ query: { ...route.query, [name]: value || undefined } });
    },
  });
}
