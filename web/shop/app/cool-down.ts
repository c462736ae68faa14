import { onScopeDispose, type Ref, ref } from "vue";

interface CoolDown {
  /** Zero once it is over. */
  readonly seconds: Readonly<Ref<number>>;
  start(ms: number): void;
}

/** A wait of a given length, before a button works again. */
export function useCoolDown(): CoolDown {
  const seconds = ref(0);
  let timer: number | undefined;

  function start(ms: number): void {
    // The wall clock, unlike a timer, runs on while the person is away reading a text message.
    const endsAt = Date.now() + ms;
    const tick = (): void => {
      const leftMs = endsAt - Date.now();
      seconds.value = leftMs > ms ? 0 : Math.max(0, Math.ceil(leftMs / 1000));
      if (seconds.value > 0) timer = window.setTimeout(tick, leftMs % 1000 || 1000);
    };
    clearTimeout(timer);
    tick();
  }

  onScopeDispose(() => clearTimeout(timer));
  return { seconds, start };
}
