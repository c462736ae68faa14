import type { Session } from "../../store/session.ts";
import type { Keyring } from "../../store/vault.ts";
import type { CodeLocation } from "./rules/prize.ts";
import { findSealedCode } from "./tables/prize-codes.ts";

const purpose = "prize code";

export function sealCode(keyring: Keyring, code: string): string {
  return keyring.seal(purpose, code);
}

/** Tells whether two codes are the same without opening either. */
export function digestOfCode(keyring: Keyring, code: string): string {
  return keyring.digest(purpose, code).slice(0, 32);
}

/** Undefined if the encrypted data was given up. */
export async function readCode(
  session: Session,
  keyring: Keyring,
  place: CodeLocation,
): Promise<string | undefined> {
  const sealed = await findSealedCode(session, place);
  return sealed && keyring.unseal(purpose, sealed);
}
