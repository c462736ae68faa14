import { createHmac, randomBytes } from "node:crypto";

const randomLength = 10;
const signatureLength = 6;

/**
 * Ids that end in a signature of their beginning. An id that this installation never issued
 * is thus recognised with no query and no memory, however many of them are tried.
 */
export class SignedIds {
  readonly #key: string;

  constructor(key: string) {
    this.#key = key;
  }

  issue(): string {
    return this.#signed(lettersAndDigits(randomBytes(randomLength)));
  }

  isOurs(id: string): boolean {
    return id === this.#signed(id.slice(0, randomLength));
  }

  #signed(start: string): string {
    const signature = createHmac("sha256", this.#key).update(start).digest();
    return start + lettersAndDigits(signature.subarray(0, signatureLength));
  }
}

function lettersAndDigits(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}
