import { afterAll, describe, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { fairnessSteps, people, wideRoom } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { restart, stackForTest } from "../support/sites.ts";
import { mentions, SqlTap } from "../support/sql-tap.ts";
import { done, elapse } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime();
afterAll(stack.stop);

const { api, advance, inSeconds } = stack;
const { join, room, order, passFor, admitted, block } = fairnessSteps(api);

const aRoom = (terms, waitingRoom) =>
  api.sale({ waitingRoom: { ...wideRoom, ...waitingRoom }, ...terms });

async function joinInTurn(id, everyone) {
  const places = [];
  for (const person of everyone) places.push({ person, ...(await done(join(id, person))) });
  return places;
}

const byRank = (places) =>
  places.toSorted((first, second) => first.rank - second.rank).map(({ person }) => person);

describe("the line", () => {
  test("shuffles those who join early, anew for each campaign, and puts later ones behind in order", async () => {
    const terms = { opensAt: inSeconds(600), stock: 1 };
    const [id, other] = [await aRoom(terms), await aRoom(terms)];
    const [early, late] = [people(16, "early"), people(5, "late")];
    const places = await joinInTurn(id, early);
    const shuffled = byRank(places);
    expect(shuffled).not.toEqual(early);
    expect(shuffled).not.toEqual(byRank(await joinInTurn(other, early)));
    expect(places.at(-1)).toMatchObject({ position: 16, pass: null, passEndsAt: null });
    expect(await room(id)).toMatchObject({ state: "before", waiting: 16, calledTo: 0 });

    await advance({ seconds: 600 });
    const all = await joinInTurn(id, [...late, ...early]);

    expect(byRank(all)).toEqual([...shuffled, ...late]);
    expect(all.slice(0, 5).map(({ position }) => position)).toEqual([17, 18, 19, 20, 21]);
    expect(byRank(all.filter(({ pass }) => pass))).toEqual(shuffled.slice(0, 2));
  });

  test("has one place for a person, however many tabs they open", async () => {
    const id = await aRoom({ opensAt: inSeconds(600) });

    const tabs = await crowd(10, () => done(join(id, "ann")));

    expect(tabs).toEqual(Array(10).fill(tabs[0]));
    expect(await room(id)).toMatchObject({ waiting: 1, marks: [tabs[0].rank] });
  });

  test("gives nothing for another's place, another campaign's, an altered one or a pass", async () => {
    const opensAt = inSeconds(600);
    const [id, other] = [await aRoom({ opensAt, stock: 1 }), await aRoom({ opensAt })];
    const [ann, bob] = [await done(join(id, "ann")), await done(join(other, "bob"))];
    await advance({ seconds: 600 });
    const pass = await passFor(id, "ann");
    const cat = await done(join(id, "cat"));

    const shown = [
      ["dan", ann.place],
      ["bob", bob.place],
      ["cat", cat.place.replace(/^\d+/, "2")],
      ["eve", "NaN.x"],
      ["ann", pass],
    ];
    const ranks = [];
    for (const [person, place] of shown) ranks.push((await done(join(id, person, { place }))).rank);

    expect(ranks.pop()).toBe(ann.rank);
    expect(Math.min(...ranks)).toBe(cat.rank);
  });

  test("is not stalled by those who left, who have their rank when they return", async () => {
    const id = await aRoom({ stock: 1, opensAt: inSeconds(600) }, { passesPerUnit: 1 });
    const leavers = await joinInTurn(id, people(20));
    await advance({ seconds: 600 });
    expect(await done(join(id, "ann"))).toMatchObject({ position: 21, pass: null });

    await advance({ seconds: 8 });

    expect(await admitted(id, ["ann", "bob"])).toEqual(["ann"]);
    const { person, rank } = leavers[7];
    expect(await done(join(id, person))).toMatchObject({ rank, position: 1 });
  });

  test("outlasts a restart: places keep their order, passes stay good, and spent ones stay spent", async () => {
    let aheadMs = 0;
    const moved = (dialect) => ({
      ...dialect,
      now: async (connection) => (await dialect.now(connection)) + aheadMs,
    });
    const own = await stackForTest({}, moved);
    const steps = fairnessSteps(own.api);
    const waitingRoom = { ...wideRoom, passesPerUnit: 1 };
    const id = await own.api.sale({ stock: 2, perUserLimit: null, waitingRoom });
    const [ann, bob] = [await steps.passFor(id, "ann"), await steps.passFor(id, "bob")];
    const [cat, dan] = [await done(steps.join(id, "cat")), await done(steps.join(id, "dan"))];
    await done(steps.order(id, "ann", { pass: ann }));
    const { begunAt } = await steps.room(id);

    aheadMs = 10_000;
    await restart(own, moved);

    expect(await done(steps.join(id, "eve"))).toMatchObject({ pass: null });
    expect((await steps.room(id)).begunAt).toBeGreaterThan(begunAt);
    expect(await done(steps.join(id, "dan", dan))).toMatchObject({ rank: dan.rank, position: 1 });
    expect(await done(steps.join(id, "cat", cat))).toMatchObject({ rank: cat.rank, position: 1 });
    aheadMs += 8000;
    await own.nodes[0].engine.clock.synchronise();
    expect(await steps.admitted(id, ["eve", "dan", "cat"])).toEqual(["cat"]);
    expect(verdict(await steps.order(id, "ann", { pass: ann }))).toBe("403 pass_required");
    expect(verdict(await steps.order(id, "bob", { pass: bob }))).toBe("201");
  });
});

describe("admission", () => {
  test("keeps to the rate", async () => {
    const id = await aRoom({ stock: 100 }, { admitPerSecond: 2 });
    const everyone = people(20);
    const startedAt = performance.now();
    const earned = () => (2 * (performance.now() - startedAt)) / 1000;

    const first = (await admitted(id, everyone)).length;
    expect(first).toBeLessThanOrEqual(2 + earned());
    await advance({ seconds: 1 });
    const second = (await admitted(id, everyone)).length;

    expect(first).toBeGreaterThanOrEqual(2);
    expect(second).toBeGreaterThanOrEqual(first + 2);
    expect(second).toBeLessThanOrEqual(4 + earned());
  });

  test.each([
    [undefined, 6],
    [0.5, 2],
  ])("with passesPerUnit %s, three units have %i passes out", async (passesPerUnit, count) => {
    const id = await aRoom({ stock: 3 }, { passesPerUnit });

    expect(await admitted(id, people(8))).toEqual(people(count));
    expect(await room(id)).toMatchObject({ passesOut: count, admitted: count, waiting: 8 - count });
  });

  test("by default gives as many passes as units a head start, and a pass lasts two minutes", async () => {
    const id = await api.sale({ stock: 2, waitingRoom: { admitPerSecond: 1000 } });
    const { passEndsAt } = await done(join(id, "person-0"));
    expect(Date.parse(passEndsAt) - Date.parse(inSeconds(0))).toBeCloseTo(120_000, -4);
    expect(await admitted(id, people(6))).toEqual(people(2));

    await advance({ seconds: 10 });

    expect(await admitted(id, people(6))).toEqual(people(4));
  });

  test("lets the next in when a pass ends unused, and its holder goes to the back", async () => {
    const id = await aRoom({ stock: 1 }, { passesPerUnit: 1 });
    const ann = await done(join(id, "ann"));
    expect(await admitted(id, ["bob"])).toEqual([]);

    await advance({ seconds: 600 });

    expect(verdict(await order(id, "ann", ann))).toBe("403 pass_required");
    expect(await admitted(id, ["bob", "cat"])).toEqual(["bob"]);
    expect(await done(join(id, "ann", ann))).toMatchObject({ position: 2, pass: null });
  });

  test("waits while all is held, goes on when a hold lapses, and tells everyone when all is sold", async () => {
    const id = await aRoom({ stock: 1, holdSeconds: 60 }, { passesPerUnit: 1 });
    await done(order(id, "ann", { pass: await passFor(id, "ann") }));
    await expect.poll(() => room(id)).toMatchObject({ state: "admitting", passesOut: 0 });
    expect(await admitted(id, ["bob", "cat"])).toEqual([]);

    await elapse(stack, 61);
    const bought = await done(order(id, "bob", { pass: await passFor(id, "bob") }));
    await done(api.confirm(bought));

    await expect.poll(() => room(id)).toMatchObject({ state: "sold_out" });
    expect(verdict(await join(id, "cat"))).toBe("410 sold_out");
    await api.expectCleanAudit(id);
  });

  test("is not held up by someone who joins again at their limit", async () => {
    const id = await aRoom({ stock: 2, perUserLimit: 1 }, { passesPerUnit: 1 });
    expect((await order(id, "ann", { pass: await passFor(id, "ann") })).status).toBe(201);
    await advance({ seconds: 2 });

    expect(verdict(await join(id, "ann"))).toBe("409 limit_reached");

    await advance({ seconds: 9 });
    expect(await admitted(id, ["bob"])).toEqual(["bob"]);
  });

  test("is not held up by the pass of someone who is silently blocked", async () => {
    const id = await aRoom({ stock: 1 }, { passesPerUnit: 1 });
    await block("user", "script", { mode: "silent" });
    const pass = await passFor(id, "script");

    await advance({ seconds: 1 });

    expect(await admitted(id, ["ann", "bob"])).toEqual(["ann"]);
    expect(verdict(await order(id, "script", { pass }))).toBe("410 all_held");
  });

  test("stops during a pause, and ends at the close", async () => {
    const id = await aRoom();
    await done(api.admin("POST", `/campaigns/${id}/pause`));
    expect(await admitted(id, ["ann"])).toEqual([]);
    expect(await room(id)).toMatchObject({ state: "paused", waiting: 1 });

    await done(api.admin("POST", `/campaigns/${id}/close`));

    expect(verdict(await join(id, "ann"))).toBe("409 closed");
    await expect.poll(() => room(id)).toMatchObject({ state: "closed" });
  });
});

describe("waiting", () => {
  test("is one answer for everybody, which a cache may keep", async () => {
    const id = await aRoom({ opensAt: inSeconds(600) });
    await join(id, "ann");
    const path = `/v1/campaigns/${id}/queue`;

    const { headers, body } = await api.send("GET", path);

    expect(headers["cache-control"]).toBe("public, max-age=1");
    expect((await api.shopper("ann", "GET", path)).body).toEqual(body);
    const again = await api.send("GET", path, { headers: { "if-none-match": headers.etag } });
    expect(again.status).toBe(304);
  });

  test("costs no SQL for each person", async () => {
    const tap = new SqlTap();
    const own = await stackForTest({}, tap.wrap);
    const steps = fairnessSteps(own.api);
    const id = await own.api.sale({ stock: 5, waitingRoom: wideRoom });
    await steps.join(id, "first");
    const [statements, startedAt] = [tap.record(), performance.now()];

    const answers = await crowd(150, async (index) => {
      await steps.room(id);
      return steps.join(id, `waiter-${index}`);
    });

    expect(tally(answers)).toEqual({ 200: 150 });
    expect(statements.filter((statement) => mentions(statement, "waiter-"))).toEqual([]);
    // The campaign and its items are each read again twice a second.
    const reloads = 1 + Math.ceil((performance.now() - startedAt) / 500);
    const ofCampaign = statements.filter((statement) => mentions(statement, id));
    expect(ofCampaign.length).toBeLessThanOrEqual(4 * reloads);
  });

  test("needs a token, and a published campaign that has a room", async () => {
    const [plain, draft] = [await api.sale(), await api.draft({ waitingRoom: wideRoom })];
    const read = (id) => api.send("GET", `/v1/campaigns/${id}/queue`);

    expect(tally([await join(plain, "ann"), await read(plain)])).toEqual({ "409 wrong_state": 2 });
    expect(tally([await join(draft, "ann"), await read(draft), await read("nothing")])).toEqual({
      "404 not_found": 3,
    });
    const unsigned = await api.send("POST", `/v1/campaigns/${await aRoom()}/queue`, { body: {} });
    expect(verdict(unsigned)).toBe("401 unauthenticated");
  });
});
