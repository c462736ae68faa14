import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { fairnessSteps, littleWork } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { done } from "../support/task-boards.ts";

const { api, advance, stop } = await startStackWithMovableTime({ ...behindProxy, ...littleWork });
afterAll(stop);

const { aCampaignFor, send, solutionFor } = fairnessSteps(api);
const limited = "429 rate_limited";
const rule = (subject, count, seconds, action = "order") => ({ action, subject, count, seconds });
const aSale = (...rateRules) => aCampaignFor("order", { rateRules });

test.each(["order", "bid", "start", "help", "draw"])(
  "a rule holds each %s to its count, but not the repeat of a success",
  async (action) => {
    const { act } = await aCampaignFor(action, { rateRules: [rule("address", 2, 60, action)] });
    const first = await done(act("ann", { key: "once" }));

    const answers = await crowd(5, (index) => act(`person-${index}`));

    expect(tally(answers)).toEqual({ 201: 1, [limited]: 4 });
    expect((await act("ann", { key: "once" })).body).toEqual(first);
  },
);

test("a window of a day slides, and the refusal says how long to wait", async () => {
  const { act } = await aSale(rule("user", 2, 86_400));
  await done(act("ann"));
  await advance({ seconds: 80_000 });
  await done(act("ann"));

  const refusal = await act("ann");

  expect(verdict(refusal)).toBe(limited);
  expect(Number(refusal.headers["retry-after"])).toBeCloseTo(6400, -2);
  await advance({ seconds: 6401 });
  expect([verdict(await act("ann")), verdict(await act("ann"))]).toEqual(["201", limited]);
});

const [ann, bob] = [
  { person: "ann", device: "phone", address: "2001:db8:0:1::1" },
  { person: "bob", device: "tablet", address: "2001:db8:0:2::1" },
];

test.each([
  ["user", { person: ann.person }, { person: bob.person }],
  ["device", { device: ann.device }, { device: bob.device }],
  ["address", { address: "2001:db8:0:1::2" }, { address: bob.address }],
])("a rule counts by %s alone, in its own campaign", async (subject, shared, changed) => {
  const [sale, other] = [await aSale(rule(subject, 1, 60)), await aSale(rule(subject, 1, 60))];
  const order = async ({ act }, sender) => verdict(await act(sender.person, sender));
  await order(sale, ann);

  expect(await order(sale, { ...bob, ...shared })).toBe(limited);
  expect(await order(sale, { ...ann, ...changed })).toBe("201");
  expect(await order(other, ann)).toBe("201");
});

test("without a device id, the address stands in", async () => {
  const { act } = await aSale(rule("device", 1, 60));
  await done(act("ann", { address: "203.0.113.1" }));

  expect(verdict(await act("bob", { address: "203.0.113.1" }))).toBe(limited);
  expect(verdict(await act("bob", { address: "203.0.113.2" }))).toBe("201");
});

test("someone whom one rule refuses uses up no other, and a rule given twice counts once", async () => {
  const { act } = await aSale(rule("user", 1, 60), rule("address", 2, 60), rule("address", 2, 60));

  expect(tally(await crowd(4, () => act("ann")))).toEqual({ 201: 1, [limited]: 3 });
  expect([verdict(await act("bob")), verdict(await act("cat"))]).toEqual(["201", limited]);
});

test("a request and its resend with a solution count as one", async () => {
  const terms = { rateRules: [rule("user", 1, 60)], challenge: { when: "always" } };
  const { id, act } = await aCampaignFor("order", terms);
  expect(verdict(await act("ann"))).toBe("403 challenge_required");

  expect(verdict(await act("ann", { solution: await solutionFor(id, "ann", "order") }))).toBe(
    "201",
  );
});

test("a rule on reads counts those of an order and of its campaign, and nothing else", async () => {
  const { id, act } = await aCampaignFor("draw", { rateRules: [rule("user", 2, 60, "read")] });
  const { orderNo } = await done(act("ann"));
  const read = async (path, person = "ann") => verdict(await send("GET", path, person));
  const paths = [`/v1/orders/${orderNo}`, `/v1/campaigns/${id}/chances`];

  for (const expected of ["200", limited])
    for (const path of paths) expect(await read(path)).toBe(expected);

  expect(await read(paths[0], "bob")).toBe("404 not_found");
  expect(await read(paths[1], "bob")).toBe("200");
  expect(verdict(await act("ann"))).toBe("201");
});
