import { createHash, randomUUID } from "node:crypto";
import { expect } from "vitest";
import { drawTerms, offerTerms } from "./promotions.ts";
import { bidding, done, task, workerToken } from "./task-boards.ts";

/** Settings under which a proof of work is quick. */
export const littleWork = { challengeWork: "50" };

/** A room that only its stock holds back. */
export const wideRoom = { admitPerSecond: 1000, passSeconds: 600, headStartSeconds: 0 };

export const encodeSolution = (value) => Buffer.from(JSON.stringify(value)).toString("base64");

/** ALTCHA's key for one counter, with none of the library's code. */
export function keyAt({ parameters: { salt, nonce } }, counter) {
  const bytes = Buffer.from(salt + nonce + counter.toString(16).padStart(8, "0"), "hex");
  return createHash("sha256").update(bytes).digest("hex");
}

export function solve(challenge) {
  for (let counter = 0; counter < 100_000; counter++) {
    const derivedKey = keyAt(challenge, counter);
    if (derivedKey.startsWith(challenge.parameters.keyPrefix))
      return { challenge, solution: { counter, derivedKey } };
  }
  throw new Error("The challenge has no solution.");
}

/** A person's steps through a campaign's admission control. A person is a user id or a token's claims. */
export function fairnessSteps(api) {
  /** Resends after a 202, as a client must. */
  async function send(method, path, person, options = {}) {
    const { key = randomUUID(), pass, solution, device, address, body } = options;
    const headers = {
      "idempotency-key": key,
      "rushgate-pass": pass ?? undefined,
      "rushgate-challenge": solution,
      "rushgate-device": device,
      "x-forwarded-for": address,
    };
    for (let attempt = 1; ; attempt++) {
      const answer = await api.send(method, path, { token: workerToken(person), headers, body });
      if (answer.status !== 202 || attempt === 20) return answer;
    }
  }
  const post = (path, body) => (id, person, options) =>
    send("POST", `/v1/campaigns/${id}/${path}`, person, { body, ...options });

  const join = (id, person, options) =>
    post("queue", { place: options?.place })(id, person, options);
  const puzzle = (id, person, action) => done(post("challenges", { action })(id, person));
  const order = post("orders", { lines: [{ item: "a", quantity: 1 }] });
  const start = post("bargains", { item: "a" });
  const [draw, bid] = [post("draws"), post("items/a/bids", { amount: 50 })];
  const help = ({ id }, person, options) =>
    send("POST", `/v1/bargains/${id}/helps`, person, options);

  /** A campaign with these terms, and `act(person, options)`, which does that action in it. */
  async function aCampaignFor(action, terms) {
    if (action === "help") {
      // The bargain is started first, so that the terms do not stand in its owner's way.
      const id = await api.sale(offerTerms({ item: { cuts: 50 } }));
      const bargain = await done(start(id, "owner"));
      await done(api.admin("PATCH", `/campaigns/${id}`, terms ?? {}));
      return { id, bargain, act: (person, options) => help(bargain, person, options) };
    }
    const [step, kindTerms] = {
      order: [order, { stock: 100, perUserLimit: null }],
      start: [start, offerTerms()],
      draw: [draw, drawTerms({ rules: { chancesTotal: 5 } })],
      bid: [bid, { kind: "tasks", items: [task("a")], ...bidding() }],
      join: [join, { waitingRoom: wideRoom }],
    }[action];
    const id = await api.sale({ ...kindTerms, ...terms });
    return { id, act: (person, options) => step(id, person, options) };
  }

  return {
    ...{ send, join, puzzle, order, start, draw, bid, help, aCampaignFor },
    room: (id) => done(api.send("GET", `/v1/campaigns/${id}/queue`)),

    solutionFor: async (id, person, action) =>
      encodeSolution(solve((await puzzle(id, person, action)).challenge)),

    /** Asks until it comes, since a room sees the stock a little late. */
    async passFor(id, person, options) {
      let pass = null;
      await expect
        .poll(async () => {
          ({ pass } = await done(join(id, person, options)));
          return pass;
        })
        .not.toBeNull();
      return pass;
    },

    /** Each asks in turn. Gives those who have a pass. */
    async admitted(id, people) {
      const holders = [];
      for (const person of people) if ((await done(join(id, person))).pass) holders.push(person);
      return holders;
    },

    async block(subject, value, more) {
      const body = { subject, values: [value].flat(), reason: "Scripted orders", ...more };
      return (await done(api.admin("POST", "/blocks", body))).data[0];
    },
  };
}

export const people = (count, name = "person") =>
  Array.from({ length: count }, (_, index) => `${name}-${index}`);
