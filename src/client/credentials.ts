import { decode } from "js-base64";
import type { ClientOptions } from "./options.ts";
import { uniqueId } from "./platform.ts";
import type { Memory } from "./storage.ts";

/** Who this client is: its token, and the id of its device. */
export class Credentials {
  readonly #memory: Memory;
  readonly #refreshToken: ClientOptions["refreshToken"];
  readonly #listeners = new Set<() => void>();
  /** Unset if the token lives in storage, where other tabs see it too. */
  #ownToken: string | null | undefined;
  #refreshing: Promise<void> | undefined;

  constructor(memory: Memory, { token, refreshToken }: ClientOptions) {
    this.#memory = memory;
    this.#ownToken = token;
    this.#refreshToken = refreshToken;
  }

  get token(): string | null {
    return this.#ownToken === undefined ? this.#memory.get("token") : this.#ownToken;
  }

  /** As the token says, unchecked. */
  get userId(): string | null {
    return subjectOf(this.token);
  }

  get isApiKey(): boolean {
    return this.token !== null && this.userId === null;
  }

  get deviceId(): string {
    const known = this.#memory.get("device");
    if (known !== null) return known;
    const id = uniqueId();
    this.#memory.set("device", id);
    return id;
  }

  setToken(token: string | null): void {
    if (token === this.token) return;
    if (this.#ownToken === undefined) this.#memory.set("token", token);
    else this.#ownToken = token;
    for (const listener of [...this.#listeners]) listener();
  }

  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Replaces a token that is missing or refused, once however many calls found it so. */
  async replace(refused: string | null): Promise<void> {
    if (this.token !== refused) return;
    this.#refreshing ??= this.#refresh(refused).finally(() => {
      this.#refreshing = undefined;
    });
    await this.#refreshing;
  }

  async #refresh(refused: string | null): Promise<void> {
    let fresh: string | null = null;
    try {
      fresh = (await this.#refreshToken?.()) ?? null;
    } catch {
      // The call that needed the token answers `unauthenticated`.
    }
    if (this.token === refused) this.setToken(fresh);
  }
}

export function subjectOf(token: string | null): string | null {
  try {
    return JSON.parse(decode(token?.split(".")[1] ?? "")).sub ?? null;
  } catch {
    return null;
  }
}
