import { afterAll, describe, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { fairnessSteps, people } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { bargainSteps } from "../support/promotions.ts";
import { done } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime(behindProxy);
afterAll(stack.stop);

// The node that takes a block obeys it at once.
const api = new Api(stack.nodes[0].url);
const { aCampaignFor, block, order, start, help, send } = fairnessSteps(api);
const { offer, look } = bargainSteps(api);
const [blocked, silent] = ["403 blocked", { mode: "silent" }];
const listed = async (value) =>
  (await done(api.admin("GET", `/blocks?value=${encodeURIComponent(value)}`))).data;

await block("user", "openly");
await block("user", "silently", silent);

test.each([
  ["order", "410 all_held"],
  ["start", "410 all_held"],
  ["help", "201"],
  ["draw", blocked],
  ["bid", blocked],
  ["join", "200"],
])("an open block refuses each %s, and a silent one answers %s", async (action, silently) => {
  const { id, act } = await aCampaignFor(action);

  expect(verdict(await act("openly"))).toBe(blocked);
  expect(verdict(await act("silently"))).toBe(silently);

  expect(await api.all(`/campaigns/${id}/orders`)).toEqual([]);
  await done(act("ann"));
});

test("a silent block's answer is just what others get when all is held", async () => {
  const id = await api.sale({ stock: 1 });
  await done(order(id, "ann"));

  expect((await order(id, "silently")).body).toEqual((await order(id, "bob")).body);
});

test.each([
  ["user", "Eve 😀", { person: "Eve 😀" }, { person: "eve 😀" }],
  ["device", "rig", { device: "rig" }, { device: "RIG" }],
  ["address", "203.0.113.9/25", { address: "::ffff:203.0.113.127" }, { address: "203.0.113.128" }],
  ["address", "2001:db8:a::/48", { address: "2001:db8:a:ffff::1" }, { address: "2001:db8:b::1" }],
])(
  "a block of the %s %s covers that alone, until it is lifted",
  async (subject, value, inside, outside) => {
    const { act } = await aCampaignFor("order");
    const from = async ({ person = "ann", ...options }) => verdict(await act(person, options));

    const made = await block(subject, value);
    expect([await from(inside), await from(outside)]).toEqual([blocked, "201"]);
    expect(await listed(value)).toEqual([made]);

    await done(api.admin("DELETE", `/blocks/${made.id}`));
    expect(await from(inside)).toBe("201");
    expect(await listed(value)).toEqual([]);
    expect(verdict(await api.admin("DELETE", `/blocks/${made.id}`))).toBe("404 not_found");
  },
);

test("a block ends at its expiry", async () => {
  const id = await api.sale();
  const expiresAt = stack.inSeconds(600);
  const made = await block("user", "for-now", { expiresAt });
  expect(made).toMatchObject({ mode: "open", reason: "Scripted orders", expiresAt });
  expect(verdict(await order(id, "for-now"))).toBe(blocked);

  await stack.advance({ seconds: 601 });

  expect(verdict(await order(id, "for-now"))).toBe("201");
  expect(await api.all("/blocks")).not.toContainEqual(made);
});

test("an open block outranks a silent one, and a new block replaces the old", async () => {
  const id = await api.sale();
  await block("device", "loud");
  expect(verdict(await order(id, "silently", { device: "loud" }))).toBe(blocked);

  const replacement = await block("device", "loud", silent);

  expect(verdict(await order(id, "openly", { device: "loud" }))).toBe(blocked);
  expect(verdict(await order(id, "ann", { device: "loud" }))).toBe("410 all_held");
  expect(await listed("loud")).toEqual([replacement]);
});

test.each(["open", "silent"])(
  "under a block that is %s, a person can still repeat, see and cancel their order",
  async (mode) => {
    const [id, person] = [await api.sale(), `buyer-${mode}`];
    const first = await done(order(id, person, { key: "once" }));

    await block("user", person, { mode });

    expect((await order(id, person, { key: "once" })).body).toEqual(first);
    expect((await send("GET", "/v1/orders", person)).body.data).toMatchObject([{ no: first.no }]);
    expect(verdict(await send("GET", `/v1/orders/${first.no}`, person))).toBe("200");
    expect((await send("POST", `/v1/orders/${first.no}/cancel`, person)).body.status).toBe(
      "cancelled",
    );
    expect((await order(id, person)).body.code).toBe(mode === "open" ? "blocked" : "all_held");
  },
);

test("a blocked person cannot buy early from a bargain that they had started", async () => {
  const bargain = await done(start(await offer({ rules: { buyEarly: true } }), "haggler"));

  await block("user", "haggler");

  expect(verdict(await send("POST", `/v1/bargains/${bargain.id}/buy`, "haggler"))).toBe(blocked);
});

describe("a void help", () => {
  test("looks ordinary to its sender, and is marked for the operator", async () => {
    const { bargain, act } = await aCampaignFor("help");
    await block("user", "shill", silent);

    const first = await done(act("shill", { key: "once" }));

    expect(Object.keys(first)).toEqual(Object.keys(await done(act("ann"))));
    expect(first).toMatchObject({ number: 1, cut: expect.toSatisfy((cut) => cut > 0) });
    expect((await act("shill", { key: "once" })).body).toEqual(first);
    expect(verdict(await act("shill"))).toBe("409 already_helped");
    expect((await send("GET", `/v1/bargains/${bargain.id}`, "shill")).body.myCut).toBe(first.cut);
    expect((await api.admin("GET", "/person?person=shill")).body.helps).toMatchObject([
      { cut: first.cut, isVoid: true },
    ]);
  });

  test("never touches the bargain, even as its last cut", async () => {
    const id = await offer();
    const bargain = await done(start(id, "ann"));
    await block("device", "farm", silent);
    const real = [await done(help(bargain, "bob")), await done(help(bargain, "cat"))];
    const before = await look(bargain);

    const voids = await crowd(12, (index) => help(bargain, `shill-${index}`, { device: "farm" }));

    expect(tally(voids)).toEqual({ 201: 12 });
    expect(await look(bargain)).toEqual(before);
    expect(await api.stock(id)).toMatchObject({ available: 10 });
    await api.expectCleanAudit(id);
    real.push(await done(help(bargain, "dan")));
    expect(await look(bargain)).toMatchObject({ status: "won", price: 400 });
    expect((await api.send("GET", `/v1/bargains/${bargain.id}/helps`)).body.data).toEqual(
      real.toReversed(),
    );
    await api.expectCleanAudit(id);
  });
});

test("blocks made at once are all listed, and in force on a node from its start", async () => {
  const id = await api.sale();
  const batches = people(4, "batch").map((name) => people(600, name));
  const { block: blockOnAnyNode } = fairnessSteps(stack.api);

  await Promise.all(batches.map((values) => blockOnAnyNode("user", [...values, "in-every-batch"])));

  const values = (await api.all("/blocks")).map(({ value }) => value);
  expect(values.filter((value) => value.includes("batch"))).toHaveLength(2401);
  const node = await stack.startNode();
  const { order: orderThere } = fairnessSteps(new Api(node.url));
  const answers = await Promise.all(batches.map((batch) => orderThere(id, batch.at(-1))));
  await node.stop();
  expect(tally(answers)).toEqual({ [blocked]: 4 });
});

test.each([
  ["values[1]", { subject: "address", values: ["198.51.100.1", "0.0.0.0/0"] }],
  ["values[1]", { subject: "device", values: ["fine", "not an id"] }],
  ["expiresAt", { subject: "user", values: ["fine"], expiresAt: "2020-01-01T00:00:00Z" }],
])("a bad %s blocks nobody", async (field, body) => {
  const answer = await api.admin("POST", "/blocks", { reason: "A slip", ...body });

  expect(answer.body).toMatchObject({ code: "invalid_request", errors: [{ field }] });
  expect(await listed(body.values[0])).toEqual([]);
});
