import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { Api, crowd, tally, verdict } from "../support/api.ts";
import { fairnessSteps, littleWork, people, wideRoom } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { redisClient, stackForTest } from "../support/sites.ts";
import { done } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime(littleWork);
afterAll(stack.stop);

const { api, advance } = stack;
const { join, room, order, passFor, admitted, solutionFor, aCampaignFor } = fairnessSteps(api);
const nodeApis = stack.nodes.map(({ url }) => new Api(url));
const [one, other] = nodeApis.map(fairnessSteps);
const onePassEach = { ...wideRoom, passesPerUnit: 1 };

test("two nodes keep one line, with one place for a person and one limit on passes", async () => {
  const id = await api.sale({ stock: 3, waitingRoom: onePassEach });
  expect(await admitted(id, people(6))).toEqual(people(3));

  const tabs = await crowd(10, () => done(join(id, "ann")));

  expect(tabs).toEqual(Array(10).fill({ ...tabs[0], position: 4, pass: null }));
  expect(await one.room(id)).toMatchObject({ waiting: 4, passesOut: 3 });
  const pass = await one.passFor(id, "person-0");
  expect(await other.passFor(id, "person-0")).toBe(pass);
  expect(verdict(await other.order(id, "person-0", { pass }))).toBe("201");
});

test("after Redis is flushed, places keep their order, and passes stay good or spent", async () => {
  const id = await api.sale({ stock: 2, perUserLimit: null, waitingRoom: onePassEach });
  const [ann, bob] = [await passFor(id, "ann"), await passFor(id, "bob")];
  const [cat, dan] = [await done(join(id, "cat")), await done(join(id, "dan"))];
  const first = await done(order(id, "ann", { pass: ann, key: "once" }));
  const { begunAt } = await room(id);
  await advance({ seconds: 3 });

  await redisClient(stack).flushall();

  expect(await done(join(id, "eve"))).toMatchObject({ pass: null });
  expect(await done(join(id, "dan", dan))).toMatchObject({ rank: dan.rank, position: 1 });
  expect(await done(join(id, "cat", cat))).toMatchObject({ rank: cat.rank, position: 1 });
  expect((await order(id, "ann", { key: "once" })).body).toEqual(first);
  expect(verdict(await order(id, "ann", { pass: ann }))).toBe("403 pass_required");
  for (const node of nodeApis) {
    const read = (path) => done(node.send("GET", `/v1/campaigns/${id}/${path}`));
    await expect.poll(async () => (await read("queue")).begunAt).toBeGreaterThan(begunAt);
    await expect.poll(() => read("items")).toMatchObject({ data: [{ available: 1 }] });
  }
  await advance({ seconds: 8 });
  expect(await admitted(id, ["eve", "dan", "cat"])).toEqual(["cat"]);
  expect(verdict(await order(id, "bob", { pass: bob }))).toBe("201");
});

test("a solution raced across two nodes is spent once", async () => {
  const { id, act } = await aCampaignFor("order", { challenge: { when: "always" } });
  const solution = await solutionFor(id, "ann", "order");

  const answers = await crowd(20, () => act("ann", { solution }));

  expect(tally(answers)).toEqual({ 201: 1, "403 challenge_required": 19 });
});

test("rate rules and signals count over both nodes, and everything that they keep will expire", async () => {
  const rateRules = [{ action: "order", subject: "user", count: 3, seconds: 600 }];
  const { id, act } = await aCampaignFor("order", { rateRules, challenge: { when: "on_signals" } });

  const byOne = await crowd(8, () => act("ann", { device: "phone" }));
  const byMany = await crowd(6, (index) => act(`person-${index}`, { device: "shared" }));

  expect(tally(byOne)).toEqual({ 201: 3, "429 rate_limited": 5 });
  expect(tally(byMany)).toEqual({ 201: 3, "403 challenge_required": 3 });
  const redis = redisClient(stack);
  const keys = (await redis.keys("*")).filter((key) => /:(room|window|group|spent):/.test(key));
  expect(keys.join()).toContain(id);
  expect(await Promise.all(keys.map((key) => redis.pttl(key)))).not.toContain(-1);
});

test("a block, and its lifting, reach the other node within two seconds", async () => {
  const id = await api.sale();
  const mistake = await other.block("user", "innocent");
  expect(verdict(await other.order(id, "innocent"))).toBe("403 blocked");

  await one.block("user", "abuser");
  await done(nodeApis[0].admin("DELETE", `/blocks/${mistake.id}`));
  await sleep(2000);

  expect(verdict(await other.order(id, "abuser"))).toBe("403 blocked");
  expect(verdict(await other.order(id, "innocent"))).toBe("201");
});

test("each node knows the noise and the refusals of both", async () => {
  const id = await api.sale({ stock: 0 });

  await crowd(40, () => order(id, "noisy"));

  for (const node of nodeApis) {
    const read = (path) => done(node.admin("GET", path));
    const refusals = async () =>
      (await read("/refusals?userId=noisy")).data.reduce((sum, { times }) => sum + times, 0);
    await expect.poll(refusals).toBe(40);
    expect((await read("/noisiest")).user).toContainEqual({ value: "noisy", requests: 40 });
  }
});

test("while Redis is down, a node runs its own line, and remembers the solutions that it took", async () => {
  const own = await stackForTest(littleWork);
  const steps = fairnessSteps(new Api(own.nodes[0].url));
  const challenge = { when: "always", actions: ["join"] };
  const id = await own.api.sale({
    challenge,
    waitingRoom: wideRoom,
    opensAt: "2099-01-01T00:00:00Z",
  });
  const solution = await steps.solutionFor(id, "ann", "join");
  const ann = await done(steps.join(id, "ann", { solution }));

  await own.redis.stop();

  expect(await done(steps.join(id, "ann", ann))).toEqual(ann);
  expect(verdict(await steps.join(id, "ann", { solution }))).toBe("403 challenge_required");
  const fresh = await steps.solutionFor(id, "bob", "join");
  expect(await done(steps.join(id, "bob", { solution: fresh }))).toMatchObject({ position: 2 });
});
