import { afterAll, describe, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { fairnessSteps, littleWork, wideRoom } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { behindProxy } from "../support/operators.ts";
import { done, elapse } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime({ ...behindProxy, ...littleWork });
afterAll(stack.stop);

const { api } = stack;
const { aCampaignFor, passFor, solutionFor } = fairnessSteps(api);

describe("a pass", () => {
  const refused = "403 pass_required";
  const aSale = (terms) => aCampaignFor("order", { waitingRoom: wideRoom, ...terms });

  test("buys once, however many requests carry it at once, and a new one buys again", async () => {
    const { id, act } = await aSale();
    const person = "长".repeat(128);
    const pass = await passFor(id, person);

    const answers = await crowd(20, () => act(person, { pass }));

    expect(tally(answers)).toEqual({ 201: 1, [refused]: 19 });
    await expect.poll(() => passFor(id, person)).not.toBe(pass);
    expect(verdict(await act(person, { pass: await passFor(id, person) }))).toBe("201");
    expect(verdict(await act(person, { pass }))).toBe(refused);
    await api.expectCleanAudit(id);
  });

  test("is kept when it comes with the repeat of an earlier success", async () => {
    const { id, act } = await aSale();
    const used = await passFor(id, "ann");
    const first = await done(act("ann", { key: "once", pass: used }));
    await expect.poll(() => passFor(id, "ann")).not.toBe(used);
    const pass = await passFor(id, "ann");

    expect((await act("ann", { key: "once", pass })).body).toEqual(first);

    expect([await passFor(id, "ann"), await passFor(id, "ann")]).toEqual([pass, pass]);
    expect(verdict(await act("ann", { pass }))).toBe("201");
  });

  test("is not used up by a refusal, nor given back by a cancellation", async () => {
    const { id, act } = await aSale();
    const pass = await passFor(id, "ann");
    const body = { lines: [{ item: "nothing", quantity: 1 }] };
    expect(verdict(await act("ann", { pass, body }))).toBe("400 invalid_request");

    const { no } = await done(act("ann", { pass }));
    await done(api.shopper("ann", "POST", `/v1/orders/${no}/cancel`));

    expect(verdict(await act("ann", { pass }))).toBe(refused);
  });

  test("that is new is good after the operator has made passes shorter", async () => {
    const { id, act } = await aSale();
    const pass = await passFor(id, "ann");
    await done(act("ann", { pass }));
    const waitingRoom = { ...wideRoom, passSeconds: 60 };
    for (const { url } of stack.nodes)
      await new Api(url).admin("PATCH", `/campaigns/${id}`, { waitingRoom });

    await expect.poll(() => passFor(id, "ann")).not.toBe(pass);

    expect(verdict(await act("ann", { pass: await passFor(id, "ann") }))).toBe("201");
  });

  test("and a solution are not needed to repeat a success, even on a new node", async () => {
    const { id, act } = await aSale({ challenge: { when: "always", actions: ["order"] } });
    const [pass, solution] = [await passFor(id, "ann"), await solutionFor(id, "ann", "order")];
    const first = await done(act("ann", { key: "once", pass, solution }));
    const node = await stack.startNode();
    const { order } = fairnessSteps(new Api(node.url));

    expect((await order(id, "ann", { key: "once" })).body).toEqual(first);
    expect((await act("ann", { key: "once", pass, solution })).body).toEqual(first);
    expect(verdict(await order(id, "ann"))).toBe(refused);
    expect(verdict(await order(id, "bob", { key: "once" }))).toBe(refused);
    await node.stop();
  });
});

describe("a cap", () => {
  const capped = "409 limit_reached";

  test.each([
    ["order", "perDevice"],
    ["order", "perAddress"],
    ["draw", "perDevice"],
    ["start", "perAddress"],
    ["bid", "perDevice"],
  ])("on each %s %s is exact in a race", async (action, cap) => {
    const { id, act } = await aCampaignFor(action, { caps: { [cap]: 3 } });
    const shared = cap === "perDevice" ? { device: "d".repeat(64) } : { address: "2001:db8::1" };
    const own = (index) => ({ device: `phone-${index}`, address: `203.0.113.${index}` });

    const answers = await crowd(9, (index) => act(`person-${index}`, { ...own(index), ...shared }));

    expect(tally(answers)).toEqual({ 201: 3, [capped]: 6 });
    expect(verdict(await act("ann", own(0)))).toBe("201");
    await api.expectCleanAudit(id);
  });

  test("counts starts and helps apart", async () => {
    const { id, act: start } = await aCampaignFor("start", { caps: { perAddress: 1 } });
    const bargain = await done(start("ann"));

    const answers = await crowd(5, (index) => fairnessSteps(api).help(bargain, `friend-${index}`));

    expect(tally(answers)).toEqual({ 201: 1, [capped]: 4 });
    await api.expectCleanAudit(id);
  });

  test("counts neither refusals nor repeats, and stays counted when an order lapses", async () => {
    const { act } = await aCampaignFor("order", { caps: { perDevice: 2 }, holdSeconds: 60 });
    const device = "phone";
    await act("ann", { device, body: { lines: [{ item: "nothing", quantity: 1 }] } });
    for (const key of ["once", "once", "twice", "once"]) await done(act("ann", { device, key }));

    await elapse(stack, 61);

    expect(verdict(await act("bob", { device }))).toBe(capped);
    expect(verdict(await act("bob"))).toBe("403 not_eligible");
  });

  test("counts from when it is set", async () => {
    const node = new Api(stack.nodes[0].url);
    const { id, act } = await fairnessSteps(node).aCampaignFor("order");
    await done(act("ann"));

    await done(node.admin("PATCH", `/campaigns/${id}`, { caps: { perAddress: 1 } }));

    expect([verdict(await act("bob")), verdict(await act("cat"))]).toEqual(["201", capped]);
  });

  test("does not let those who have reached it turn others away", async () => {
    const { act } = await aCampaignFor("order", { caps: { perDevice: 1 }, stock: 2 });
    await done(act("first", { device: "farm" }));

    const answers = await crowd(20, (index) =>
      act(`person-${index}`, { device: index === 19 ? "phone" : "farm" }),
    );

    expect(verdict(answers[19])).toBe("201");
  });
});
