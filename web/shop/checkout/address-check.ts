import { nextTick, type Ref, ref } from "vue";
import { toAddress } from "./address.ts";

interface AddressCheck {
  readonly showsErrors: Readonly<Ref<boolean>>;
  /** The address, or else nothing, having marked its faults and put the focus on the first. */
  check: typeof toAddress;
}

export function useAddressCheck(form: Readonly<Ref<HTMLElement | null>>): AddressCheck {
  const showsErrors = ref(false);
  function check(...given: Parameters<typeof toAddress>): ReturnType<typeof toAddress> {
    const address = toAddress(...given);
    if (address) return address;
    showsErrors.value = true;
    void nextTick(() => form.value?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
    return undefined;
  }
  return { showsErrors, check };
}
