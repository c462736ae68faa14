import { nextTick, type Ref, ref } from "vue";
import { type TypedAddress, toAddress } from "./address.ts";

interface AddressCheck {
  readonly showsErrors: Readonly<Ref<boolean>>;
  /** The address, or else nothing, having marked its faults and put the focus on the first. */
  check(typed: TypedAddress): ReturnType<typeof toAddress>;
}

export function useAddressCheck(form: Readonly<Ref<HTMLElement | null>>): AddressCheck {
  const showsErrors = ref(false);
  function check(typed: TypedAddress): ReturnType<typeof toAddress> {
    const address = toAddress(typed);
    if (address) return address;
    showsErrors.value = true;
    void nextTick(() => form.value?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
    return undefined;
  }
  return { showsErrors, check };
}
