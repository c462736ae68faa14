import { createHmac, randomBytes } from "node:crypto";

const randomLength = 10;
const signatureLength = 6;

/**
 * A campaign's id ends in a signature of its beginning. An id that this installation never issued
 * is thus recognised with no query and no memory, however many of them are tried.
 */
export class CampaignIds {
  readonly #installationId: string;

  constructor(installationId: string) {
    this.#installationId = installationId;
  }

  issue(): string {
    return this.#signed(lettersAndDigits(randomBytes(randomLength)));
  }

  isOurs(id: string): boolean {
    return id === this.#signed(id.slice(0, randomLength));
  }

  #signed(start: string): string {
    const signature = createHmac("sha256", this.#installationId).update(start).digest();
    return start + lettersAndDigits(signature.subarray(0, signatureLength));
  }
}

function lettersAndDigits(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}
