import type { Services } from "../../http/services.ts";
import { sign } from "../../runtime/secret-text.ts";

export const proofPath = "/v1/proof";

/** An answer to a nonce that every node of this installation gives, and nothing else can. */
export type AddressProof = (nonce: string) => string;

/** The secret alone would not do: a staging site may well have been given the same. */
export function addressProofOf({ secrets, engine }: Services): AddressProof {
  return (nonce) => sign(secrets.secret, "public address", `${engine.installationId} ${nonce}`);
}
