import type { Keyring } from "../../store/vault.ts";
import type { Holder } from "./rules/places.ts";

const purpose = "identity document";

/** It differs between performances, so the rows do not show who went to which. */
export function digestDocument(keyring: Keyring, campaignId: string, number: string): string {
  return keyring.digest(purpose, `${campaignId} ${number}`).slice(0, 32);
}

export function toHolder(
  keyring: Keyring,
  campaignId: string,
  name: string,
  number: string,
): Holder {
  const shown = Math.min(Math.floor(number.length / 3), 4);
  return {
    name: name.trim(),
    sealed: keyring.seal(purpose, number),
    digest: digestDocument(keyring, campaignId, number),
    masked: number.slice(-shown).padStart(number.length, "*"),
  };
}

export function revealDocument(keyring: Keyring, { sealed }: Holder): string | undefined {
  return keyring.unseal(purpose, sealed);
}
