import type { Challenges } from "./challenges.ts";
import type { Places } from "./places.ts";
import type { Call } from "./requests.ts";
import type { Rooms } from "./rooms.ts";
import type { Result } from "./types.ts";
import type { Waiters } from "./waiters.ts";

/** The calls that need a pass, and whether a success uses it up. */
const passUse: Record<string, "spent" | "shown"> = {
  "/v1/campaigns/{id}/orders": "spent",
  "/v1/campaigns/{id}/bargains": "spent",
  "/v1/campaigns/{id}/draws": "shown",
  "/v1/campaigns/{id}/items/{key}/bids": "shown",
};

const mostTurns = 3;

/** Takes a call through a campaign's waiting room and its challenge, always under the same key. */
export class AdmissionFlow {
  readonly #challenges: Challenges;
  readonly #rooms: Rooms;
  readonly #places: Places;

  constructor(challenges: Challenges, rooms: Rooms, places: Places) {
    this.#challenges = challenges;
    this.#rooms = rooms;
    this.#places = places;
  }

  async send<Data>(call: Call, waiters: Waiters): Promise<Result<Data>> {
    const [use, id] = [passUse[call.route], call.path?.id];
    if (!use || id === undefined) return this.#challenges.send(call, waiters);
    for (let turns = 0; ; turns++) {
      const pass = this.#places.passFor(id);
      call.pass = pass;
      const result = await this.#challenges.send<Data>(call, waiters);
      if (result.ok && pass && use === "spent") this.#rooms.endPass(id, pass, "used");
      if (result.ok || result.problem.code !== "pass_required") return result;
      if (pass) this.#rooms.endPass(id, pass, "expired");
      if (turns === mostTurns || waiters.haveLeft) return result;
      const problem = await this.#rooms.waitForPass(id, waiters, result.problem);
      if (problem) return { ok: false, problem };
      if (!call.revise) continue;
      // The last try was refused, so its key is free to carry another body.
      call.body = await call.revise();
      if (call.body === undefined || waiters.haveLeft) return result;
    }
  }
}
