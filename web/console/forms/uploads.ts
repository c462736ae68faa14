import type { InjectionKey, Ref } from "vue";

/** How many pictures in a form are still on their way. Saving meanwhile would leave them out. */
export const uploadsKey: InjectionKey<Ref<number>> = Symbol("uploads");
