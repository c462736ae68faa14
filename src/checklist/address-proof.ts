import { sign } from "../identity/secret-text.ts";
import type { Store } from "../store/store.ts";

export const proofPath = "/v1/proof";

/** An answer to a nonce that every node of this installation gives, and nothing else can. */
export class AddressProof {
  readonly #store: Store;
  readonly #secret: string;
  #installationId: string | undefined;

  constructor(store: Store, secret: string) {
    this.#store = store;
    this.#secret = secret;
  }

  async of(nonce: string): Promise<string> {
    // A staging site may well have been given the same secret.
    this.#installationId ??= (
      await this.#store.sideRead(({ db }) =>
        db.selectFrom("installation").select("id").executeTakeFirstOrThrow(),
      )
    ).id;
    return sign(this.#secret, "public address", `${this.#installationId} ${nonce}`);
  }
}
