import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { SetupError } from "../runtime/config/setup-error.ts";
import { randomSecret, sign } from "../runtime/secret-text.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";

const nonceBytes = 12;
const tagBytes = 16;

/** AES-256-GCM and keyed hashes, with a key of their own for each purpose. */
export class Keyring {
  readonly #secret: string;

  constructor(secret: string) {
    this.#secret = secret;
  }

  seal(purpose: string, text: string): string {
    const nonce = randomBytes(nonceBytes);
    const cipher = createCipheriv("aes-256-gcm", this.#key(purpose), nonce);
    const sealed = [nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()];
    return Buffer.concat(sealed).toString("base64url");
  }

  /** Undefined if it was sealed under another key. */
  unseal(purpose: string, sealed: string): string | undefined {
    const bytes = Buffer.from(sealed, "base64url");
    try {
      const decipher = createDecipheriv(
        "aes-256-gcm",
        this.#key(purpose),
        bytes.subarray(0, nonceBytes),
      );
      decipher.setAuthTag(bytes.subarray(-tagBytes));
      return Buffer.concat([
        decipher.update(bytes.subarray(nonceBytes, -tagBytes)),
        decipher.final(),
      ]).toString();
    } catch {
      return undefined;
    }
  }

  digest(purpose: string, text: string): string {
    return sign(this.#secret, `digest of ${purpose}`, text);
  }

  #key(purpose: string): Buffer {
    return Buffer.from(sign(this.#secret, "sealing key", purpose), "hex");
  }
}

const dataKey = "data key";

/**
 * Stored secrets are sealed under a data key, made at first use, and that under RUSHGATE_SECRET.
 * Changing the secret then means sealing one row again.
 */
export class Vault {
  readonly #store: Store;
  readonly #master: Keyring;
  #keyring: Keyring | undefined;

  constructor(store: Store, secret: string) {
    this.#store = store;
    this.#master = new Keyring(secret);
  }

  async open(): Promise<Keyring> {
    this.#keyring ??= await this.#store.sideTransaction(async (session) => {
      const sealed_key = this.#master.seal(dataKey, randomSecret());
      await session.insertUnlessPresent("data_key", "only_row", { only_row: 1, sealed_key });
      const key = this.#master.unseal(dataKey, (await findSealedKey(session)) ?? "");
      if (key === undefined)
        throw new Error(
          "Encrypted data is under another RUSHGATE_SECRET. Give every node the new one, and run " +
            "`rushgate migrate --adopt-secrets` with the old one as RUSHGATE_PREVIOUS_SECRET.",
        );
      return new Keyring(key);
    });
    return this.#keyring;
  }
}

export interface Resealing {
  /** What the secret may have been until now. */
  readonly previous: readonly string[];
  readonly mayDiscard: boolean;
}

/** Returns whether the encrypted data had to be discarded. */
export async function resealDataKey(
  session: Session,
  secret: string,
  { previous, mayDiscard }: Resealing,
): Promise<boolean> {
  const sealed = await findSealedKey(session);
  if (sealed === undefined) return false;
  const key = [secret, ...previous]
    .map((each) => new Keyring(each).unseal(dataKey, sealed))
    .find(Boolean);
  if (key === undefined && !mayDiscard) {
    throw new SetupError(
      "The database holds data that is encrypted under the old RUSHGATE_SECRET. Give that as " +
        "RUSHGATE_PREVIOUS_SECRET. If it is lost, --discard-encrypted goes on without that data.",
    );
  }
  const sealed_key = new Keyring(secret).seal(dataKey, key ?? randomSecret());
  await session.db.updateTable("data_key").set({ sealed_key }).execute();
  return key === undefined;
}

async function findSealedKey({ db }: Session): Promise<string | undefined> {
  return (await db.selectFrom("data_key").select("sealed_key").executeTakeFirst())?.sealed_key;
}
