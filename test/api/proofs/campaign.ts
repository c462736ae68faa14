import { crowd, verdict } from "../../support/api.ts";
import { fairnessSteps, people } from "../../support/fairness.ts";
import { done } from "../../support/task-boards.ts";

const item = { key: "a", name: "A", price: 100, stock: 10 };
const items = {
  bargain: { ...item, floorPrice: 40, cuts: 2 },
  draw: { ...item, oddsPpm: 1_000_000 },
};

/** The least that a campaign of this kind needs, with rate limits out of the way. */
export function leastOf(kind) {
  const rateLimits = { userPerSecond: 10_000, ipPerSecond: 10_000 };
  const terms = { kind, title: "A campaign", currency: "CNY", timeZone: "UTC", rateLimits };
  return structuredClone({ ...terms, items: [items[kind] ?? item] });
}

/** What the crowd sends, by the names that begin its fields' paths. */
export const requests = {
  order: {
    operationId: "placeOrder",
    path: "orders",
    body: { lines: [{ item: "a", quantity: 1 }] },
  },
  start: { operationId: "startBargain", path: "bargains", body: { item: "a" } },
  bid: { operationId: "placeBid", path: "items/a/bids", body: { amount: 50 } },
};

/** A published campaign of any kind, as a proof sees it. `bodies` are what its crowd sends. */
export function campaignAt(stack, { id, kind }, bodies) {
  const { api } = stack;
  const steps = fairnessSteps(api);
  const send = (name, person = "ann", options = {}) =>
    steps.send("POST", `/v1/campaigns/${id}/${requests[name].path}`, person, {
      body: bodies[name],
      ...options,
    });
  const admin = (method, path, body) => api.admin(method, `/campaigns/${id}${path}`, body);
  const order = (no) => done(api.admin("GET", `/orders/${no}`));

  /** Takes part, in the way that the kind has. */
  const act = (person = "ann", options = {}) =>
    kind === "draw"
      ? steps.draw(id, person, options)
      : send(kind === "bargain" ? "start" : "order", person, options);

  /** Takes part until that has led to an order. */
  async function win(person = "ann") {
    const made = await done(act(person));
    if (kind !== "bargain") return kind === "draw" ? order(made.orderNo) : made;
    for (const friend of people(made.cuts, `friend-of-${made.id}`)) await steps.help(made, friend);
    return order((await done(api.send("GET", `/v1/bargains/${made.id}`))).orderNo);
  }

  return {
    ...{ id, kind, stack, steps, send, admin, order, act, win },
    now: () => Date.parse(stack.inSeconds(0)),
    try: async (...given) => verdict(await act(...given)),
    shown: (path = "") => done(steps.send("GET", `/v1/campaigns/${id}${path}`, "ann")),
    stored: () => done(admin("GET", "/items/a")),
    own: ({ no, userId }, action) => steps.send("POST", `/v1/orders/${no}/${action}`, userId),
    passes: async (count) => (await steps.admitted(id, people(count))).length,

    /** The verdict on the second of two tries. */
    async second(first = [], then = first) {
      await act(...first);
      return verdict(await act(...then));
    },

    async isThrottled(personOf) {
      const answers = await crowd(8, (index) => act(personOf(index)));
      return answers.some(({ status }) => status === 429);
    },
  };
}
