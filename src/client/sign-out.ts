import { subjectOf } from "./credentials.ts";
import type { Requests } from "./requests.ts";
import type { Result } from "./types.ts";

const done: Result<object> = { ok: true, data: {} };

/** Has the server end the tokens that this client has forgotten. */
export class SignOut {
  readonly #requests: Requests;
  /** In memory only: the next person at this device must not find them in storage. */
  readonly #unended = new Set<string>();

  constructor(requests: Requests) {
    this.#requests = requests;
  }

  /** Also tries again any token that could not be ended before. */
  async end(latest: string | null): Promise<Result<object>> {
    // A host application's token is not Rushgate's to end.
    if (latest !== null && subjectOf(latest)?.startsWith("rushgate:")) this.#unended.add(latest);
    // The latest goes first and at once, since the page may be about to close.
    for (const token of [...this.#unended].reverse()) {
      const call = { method: "POST", route: "/v1/sign-out", token };
      const result = await this.#requests.sendWithRetries<object>(call);
      if (!result.ok && result.problem.code !== "unauthenticated") return result;
      this.#unended.delete(token);
    }
    return done;
  }
}
