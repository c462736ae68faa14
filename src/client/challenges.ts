import { encode } from "js-base64";
import type { ClientOptions } from "./options.ts";
import { proveWork } from "./proof-of-work.ts";
import { type Call, patienceMs, type Requests } from "./requests.ts";
import type { Answer, Bargain, Body, Result } from "./types.ts";
import type { Waiters } from "./waiters.ts";

type Puzzle = Answer<"getChallenge">;

/** Where each sign-in call gets its challenge, and the field that names the person. */
const signInPuzzles: Record<string, readonly [route: string, field: string]> = {
  "/v1/sign-in/codes": ["/v1/sign-in/challenges", "to"],
  "/v1/sign-in/tokens": ["/v1/sign-in/challenges", "to"],
  "/v1/console/session": ["/v1/console/challenges", "username"],
};
const helpRoute = "/v1/bargains/{id}/helps";

const actions: Record<string, Body<"getChallenge">["action"]> = {
  "/v1/campaigns/{id}/orders": "order",
  "/v1/campaigns/{id}/entries": "order",
  "/v1/campaigns/{id}/items/{key}/bids": "bid",
  "/v1/campaigns/{id}/bargains": "start",
  "/v1/campaigns/{id}/draws": "draw",
  "/v1/campaigns/{id}/queue": "join",
  [helpRoute]: "help",
};

const mostSolutions = 3;

/** Answers `challenge_required`. Nothing is solved until the server asks. */
export class Challenges {
  readonly #requests: Requests;
  readonly #solveGeetest: ClientOptions["solveGeetest"];

  constructor(requests: Requests, { solveGeetest }: ClientOptions) {
    this.#requests = requests;
    this.#solveGeetest = solveGeetest;
  }

  /** Sends the call, and again with a solution if it is asked for one. */
  async send<Data>(call: Call, waiters: Waiters): Promise<Result<Data>> {
    const giveUpAt = Date.now() + patienceMs;
    let solved = 0;
    let wasRateLimited: Result<Data> | undefined;
    waiters.listen(({ reason, ms }) => {
      // After any other wait the solution may be unspent, and is worth showing again.
      if (reason === "pending") call.solution = undefined;
      if (reason !== "rate_limited") return;
      // A rate limit spends the good solution of each request that it refuses.
      if (Date.now() < giveUpAt) solved = 0;
      const problem = { code: reason, status: 429, detail: "Too many requests.", retryAfterMs: ms };
      wasRateLimited = { ok: false, problem };
    });
    for (;;) {
      const result = await this.#requests.sendUntilDecided<Data>(call, waiters);
      if (result.ok || result.problem.code !== "challenge_required") return result;
      if (solved++ === mostSolutions) return wasRateLimited ?? result;
      if (waiters.haveLeft) return result;
      waiters.tell({ reason: "challenge_required", ms: 0 });
      const puzzle = await this.#fetchPuzzle(call);
      if (!puzzle.ok) return puzzle;
      const solution = await this.#solve(puzzle.data, waiters);
      if (!solution || waiters.haveLeft) return result;
      call.solution = encode(JSON.stringify(solution));
    }
  }

  async #fetchPuzzle({ route, path, body }: Call): Promise<Result<Puzzle>> {
    const signInPuzzle = signInPuzzles[route];
    if (signInPuzzle) {
      const [puzzleRoute, field] = signInPuzzle;
      const person = { [field]: (body as Record<string, string>)[field] };
      return this.#requests.sendWithRetries({ method: "POST", route: puzzleRoute, body: person });
    }
    let campaignPath = path;
    if (route === helpRoute) {
      const call = { method: "GET", route: "/v1/bargains/{id}", path };
      const bargain = await this.#requests.sendWithRetries<Bargain>(call);
      if (!bargain.ok) return bargain;
      campaignPath = { id: bargain.data.campaignId };
    }
    return this.#requests.sendWithRetries({
      method: "POST",
      route: "/v1/campaigns/{id}/challenges",
      path: campaignPath,
      body: { action: actions[route] },
    });
  }

  async #solve({ challenge, captchaId }: Puzzle, waiters: Waiters): Promise<object | null> {
    try {
      if (challenge) return await proveWork(challenge, () => !waiters.haveLeft);
      return captchaId ? ((await this.#solveGeetest?.(captchaId)) ?? null) : null;
    } catch {
      // The call answers `challenge_required`.
      return null;
    }
  }
}
