import { type ComputedRef, computed } from "vue";
import { type Kind, kinds } from "../catalogue/kinds.ts";
import { savedFor } from "./device-memory.ts";
import { userId } from "./session.ts";

/** Of the kinds that have saved something on this device for the shopper. */
export const savedViews: ComputedRef<NonNullable<Kind["saved"]>[]> = computed(() =>
  Object.entries(kinds).flatMap(([name, { saved }]) =>
    saved && savedFor(userId.value, name) ? saved : [],
  ),
);
