import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { verdict } from "../support/api.ts";
import { fairnessSteps, littleWork, wideRoom } from "../support/fairness.ts";
import { listSteps } from "../support/lists.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { anAddress, item } from "../support/shorthand.ts";
import { aBoard, done } from "../support/task-boards.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const { api, advance, inSeconds, stop } = await startStackWithMovableTime({
  ...littleWork,
  ...allowLoopback,
});
afterAll(stop);

const steps = fairnessSteps(api);
const { join, withdraw, ballotOf, remind } = listSteps(api);
const waitlist = { offerSeconds: 3600 };
const ballot = () => ({ entriesCloseAt: inSeconds(60), offerSeconds: 3600 });
const enter = async (id, person, options) =>
  verdict(
    await steps.send("POST", `/v1/campaigns/${id}/entries`, person, {
      body: { item: "a", quantity: 1 },
      ...options,
    }),
  );

describe.each([
  ["a waiting list", (terms) => api.sale({ stock: 0, waitlist, ...terms })],
  ["a ballot", (terms) => api.sale({ ballot: ballot(), opensAt: inSeconds(600), ...terms })],
])("entering %s", (name, open) => {
  test("is for those who are eligible", async () => {
    const id = await open({ eligibility: { tags: ["vip"] } });

    expect(await enter(id, "ann")).toBe("403 not_eligible");
    expect(await enter(id, { sub: "bob", tags: ["vip"] })).toBe("201");
  });

  test("needs an order's challenge, and no pass", async () => {
    const id = await open({ challenge: { when: "always" }, waitingRoom: wideRoom });

    expect(await enter(id, "ann")).toBe("403 challenge_required");
    expect(await enter(id, "ann", { solution: await steps.solutionFor(id, "ann", "order") })).toBe(
      "201",
    );
  });

  test.each([
    ["device", { perDevice: 1 }],
    ["address", { perAddress: 1 }],
  ])("counts towards the cap for its %s", async (_, caps) => {
    const id = await open({ caps });

    expect(await enter(id, "ann", { device: "one" })).toBe("201");
    expect(await enter(id, "bob", { device: "one" })).toBe("409 limit_reached");
  });

  test("is refused to someone who is blocked, as is a reminder", async () => {
    const [id, userId] = [await open(), `blocked from ${name}`];
    await steps.block("user", userId);

    expect(await enter(id, userId)).toBe("403 blocked");
    expect(verdict(await remind(id, userId))).toBe("403 blocked");
  });

  test("refuses a key that comes again with another body, and a quantity out of range", async () => {
    const id = await open({ perUserLimit: null });
    const forUnits = (quantity, key) => enter(id, "ann", { key, body: { item: "a", quantity } });

    expect(await forUnits(1, "once")).toBe("201");
    expect(await forUnits(2, "once")).toMatch("key_reused");
    expect([await forUnits(0), await forUnits(101)]).toEqual(Array(2).fill("400 invalid_request"));
  });
});

test("a draft and a kind that has no lists take no entry", async () => {
  expect(await enter(await api.draft({ stock: 0, waitlist }), "ann")).toBe("404 not_found");
  expect(await enter((await aBoard(api)).id, "ann")).toBe("409 wrong_state");
});

test("an unknown item is refused under the name that an entry gives that field", async () => {
  const id = await api.sale({ stock: 0, waitlist });

  const { body } = await listSteps(api).enter(id, "ann", { item: "nope" });

  expect(body.errors).toMatchObject([{ field: "item" }]);
});

test("a copy has the terms of the list, and nobody who waits", async () => {
  const id = await api.sale({ stock: 0, waitlist });
  await join(id, "ann");

  const copy = await done(api.admin("POST", `/campaigns/${id}/copy`));

  expect(copy.waitlist).toEqual(waitlist);
  expect((await done(api.admin("GET", `/campaigns/${copy.id}/demand`))).items).toMatchObject([
    { entries: 0 },
  ]);
  await api.expectCleanAudit(copy.id);
});

test("entries that share a delivery address are grouped, however it is spaced", async () => {
  const id = await api.sale({ ballot: ballot() });
  const to = (street) => ({ address: { ...anAddress, street } });
  const entries = [
    await join(id, "ann", to("1 Lake Road")),
    await join(id, "bob", to("1  lake road")),
  ];
  await join(id, "cat", to("2 Lake Road"));

  const { groups } = await done(api.admin("GET", `/campaigns/${id}/entries/groups`));

  expect(groups).toMatchObject([
    { type: "address", people: 3 },
    { type: "delivery", userIds: ["ann", "bob"], ids: entries.map((entry) => entry.id) },
  ]);
});

test("a group names its first five people, each once", async () => {
  const items = [item("a", { stock: 0 }), item("b", { stock: 0 })];
  const id = await api.sale({ items, waitlist });
  await join(id, "a", { item: "b" });
  for (const userId of "abcdef") await join(id, userId);

  const { groups } = await done(api.admin("GET", `/campaigns/${id}/entries/groups`));

  expect(groups).toMatchObject([{ people: 6, userIds: [..."abcde"] }]);
});

test("webhooks and the export tell what became of each entry", async () => {
  const events = [
    "entry.created",
    "entry.offered",
    "entry.withdrawn",
    "entry.ended",
    "ballot.drawn",
  ];
  const receiver = await addReceiver(api, { events }, onTestFinished);
  const id = await api.sale({ items: [item("a", { name: "=Shoes", stock: 1 })], ballot: ballot() });
  const [ann, bob, cat] = [await join(id, "ann"), await join(id, "bob"), await join(id, "cat")];
  await done(withdraw(bob));
  await done(
    api.admin("POST", `/campaigns/${id}/entries/exclude`, { ids: [cat.id], reason: "A script" }),
  );
  await advance({ seconds: 61 });
  await expect.poll(async () => (await api.stock(id)).held).toBe(1);
  // The public answer is cached for a moment.
  await expect.poll(async () => (await ballotOf(id)).state).toBe("drawn");
  await receiver.drained();

  const [offer] = await api.all(`/campaigns/${id}/orders`);
  const dataOf = (type) =>
    receiver
      .events()
      .filter((event) => event.type === type)
      .map(({ data }) => data)
      .filter(({ campaignId }) => campaignId === id);
  const [{ rank }] = dataOf("entry.offered");
  expect(events.map(dataOf)).toMatchObject([
    Array(3).fill({ status: "waiting", rank: null }),
    [{ id: ann.id, orderNo: offer.no, rank: expect.any(Number) }],
    [{ id: bob.id, status: "withdrawn" }],
    [{ id: cat.id, reason: "excluded" }],
    [await ballotOf(id)],
  ]);

  await done(api.confirm(offer));
  const [header, ...rows] = (await done(api.admin("GET", `/campaigns/${id}/entries.csv`)))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const records = rows.map((cells) =>
    Object.fromEntries(header.map((name, index) => [name, cells[index]])),
  );
  expect(records).toMatchObject([
    {
      id: ann.id,
      userId: "ann",
      status: "bought",
      orderNo: offer.no,
      rank: expect.stringContaining(`${rank}`),
    },
    { id: bob.id, status: "withdrawn", rank: "" },
    { id: cat.id, status: "ended", reason: "excluded" },
  ]);
  expect(records[0].itemName).toMatch(/'=Shoes/);
});

test("those who still wait at the close are shown that the list has ended", async () => {
  const id = await api.sale({ stock: 0, waitlist });
  await join(id, "ann");
  await join(id, "bob");
  const read = (path) => done(api.admin("GET", `/campaigns/${id}/${path}`));
  expect((await read("demand")).items).toMatchObject([{ entries: 2, short: 2 }]);

  await done(api.admin("POST", `/campaigns/${id}/close`));

  expect((await read("demand")).items).toEqual([
    { item: "a", entries: 0, units: 0, short: 0, worth: 0 },
  ]);
  expect(await read("entries/groups")).toEqual({ groups: [] });
  expect(await listSteps(api).entryOf(id, "ann")).toMatchObject({
    status: "ended",
    reason: "closed",
  });
});
