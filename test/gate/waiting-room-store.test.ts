import { describe, expect, test } from "vitest";
import { crowd } from "../support/api.ts";
import { aWaitingRoomStore, roomAt } from "../support/gate-rig.ts";

const start = Date.UTC(2030, 0, 1);
const [ann, bob, cat, dan] = [1, 2, 3, 2 ** 52 - 1];

/** Its terms can be changed between calls. */
async function aRoom(given) {
  const memory = await aWaitingRoomStore();
  const terms = { ...roomAt(start), ...given };
  const visit = (member, rank = null) => memory().visit(terms, { member, rank });
  return {
    terms,
    visit,
    progress: () => memory().progress(terms),
    usePass: (member) => memory().usePass(terms.campaignId, member, terms.now),
    advance(ms) {
      terms.now += ms;
    },
    /** Each visits in turn. Gives those who have a pass. */
    async admitted(...members) {
      const holders = [];
      for (const member of members) if ((await visit(member)).passEndsAt) holders.push(member);
      return holders;
    },
  };
}

describe("the line", () => {
  test("is in order of rank, with those who bring none behind in order of arrival", async () => {
    const room = await aRoom({ isAdmitting: false });
    await room.visit(dan);
    await room.visit(cat);
    await room.visit(ann, 2 ** 48);
    await room.visit(bob, 2);

    const spots = await Promise.all([bob, ann, dan, cat].map((member) => room.visit(member)));

    expect(spots).toEqual(
      [2, 2 ** 48, start * 1000, start * 1000 + 2].map((rank, index) => ({
        rank,
        position: index + 1,
        waiting: 4,
        passEndsAt: null,
      })),
    );
  });

  test("has one place for a person, at the best rank that they have shown", async () => {
    const room = await aRoom({ isAdmitting: false });
    await crowd(10, () => room.visit(ann));

    expect(await room.visit(ann, 40)).toMatchObject({ rank: 40, waiting: 1 });
    expect(await room.visit(ann, 80)).toMatchObject({ rank: 40, waiting: 1 });
  });

  test("puts nobody ahead for joining through a node whose clock is behind", async () => {
    const room = await aRoom({ isAdmitting: false });
    await room.visit(ann);

    room.advance(-500);

    expect(await room.visit(bob)).toMatchObject({ position: 2 });
  });

  test("belongs to one campaign", async () => {
    const room = await aRoom({ isAdmitting: false });
    await room.visit(ann);

    room.terms.campaignId = "other";

    expect(await room.progress()).toMatchObject({ waiting: 0, marks: [] });
  });

  test("is summed up by 33 ranks at even steps", async () => {
    const room = await aRoom({ isAdmitting: false });
    await crowd(65, (index) => room.visit(index, 2 + 2 * index));

    expect(await room.progress()).toEqual({
      begunAt: start,
      waiting: 65,
      admitted: 0,
      passesOut: 0,
      calledTo: 0,
      marks: Array.from({ length: 33 }, (_, step) => 2 + 4 * step),
    });
  });

  test("if it was lost, admits nobody for eight seconds while places are shown again", async () => {
    const room = await aRoom({ firstUsedAt: start - 60_000, maxPasses: 1 });
    expect(await room.admitted(bob)).toEqual([]);
    room.advance(7999);
    expect(await room.visit(ann, 2)).toMatchObject({ passEndsAt: null });

    room.advance(1);

    expect(await room.admitted(bob, ann)).toEqual([ann]);
  });
});

describe("passes", () => {
  test("go to the front of the line, not to whoever asks first", async () => {
    const room = await aRoom({ isAdmitting: false, maxPasses: 2 });
    expect(await room.admitted(ann, bob, cat, dan)).toEqual([]);

    room.terms.isAdmitting = true;

    expect(await room.admitted(dan, cat, dan, bob, cat, ann, cat)).toEqual([bob, ann]);
    expect(await room.progress()).toMatchObject({ waiting: 2, admitted: 2, passesOut: 2 });
  });

  test("are one for a person, however often they ask", async () => {
    const room = await aRoom();
    const first = await room.visit(ann, 2);
    room.advance(59_999);

    expect(first).toEqual({ rank: 2, position: 0, waiting: 0, passEndsAt: start + 60_000 });
    expect(await crowd(5, () => room.visit(ann))).toEqual(Array(5).fill(first));
    expect(await room.progress()).toMatchObject({ admitted: 1, passesOut: 1 });
  });

  test("are never too many, in a race", async () => {
    const room = await aRoom({ maxPasses: 7 });

    const spots = await crowd(60, (member) => room.visit(member));

    expect(spots.filter(({ passEndsAt }) => passEndsAt)).toHaveLength(7);
  });

  test("go out at the rate, and no more than a second's worth is saved up", async () => {
    const room = await aRoom({ admitPerSecond: 2 });
    const everyone = [1, 2, 3, 4, 5, 6, 7, 8];
    const counts = [];

    for (const ms of [0, 499, 2, 5000]) {
      room.advance(ms);
      counts.push((await room.admitted(...everyone)).length);
    }

    expect(counts).toEqual([2, 2, 3, 5]);
  });

  test("make way when they end unused", async () => {
    const room = await aRoom({ maxPasses: 1, passMs: 5000 });
    await room.admitted(ann, bob);
    room.advance(4999);
    expect(await room.admitted(bob)).toEqual([]);

    room.advance(1);

    expect(await room.admitted(ann, bob)).toEqual([bob]);
  });

  test("make way a second after they are used, however often that is said", async () => {
    const room = await aRoom({ maxPasses: 1 });
    await room.admitted(ann, bob);
    await room.usePass(ann);
    room.advance(999);
    await room.usePass(ann);
    await room.usePass(bob);
    expect(await room.admitted(bob)).toEqual([]);

    room.advance(1);

    expect(await room.admitted(bob)).toEqual([bob]);
  });

  test("have few rivals during their head start", async () => {
    const room = await aRoom({ maxPasses: 2, maxNewPasses: 1, headStartMs: 3000 });
    await room.admitted(ann, bob, cat);
    room.advance(2999);
    expect(await room.admitted(ann, bob, cat)).toEqual([ann]);

    room.advance(1);

    expect(await room.admitted(ann, bob, cat)).toEqual([ann, bob]);
  });

  test.each(["used", "ended"])("once %s, leave an old rank worthless", async (how) => {
    const room = await aRoom({ maxPasses: 1, passMs: 5000 });
    await room.visit(ann, 2);
    await room.visit(bob);
    if (how === "used") await room.usePass(ann);
    room.advance(how === "used" ? 1000 : 5000);

    for (const _again of [1, 2])
      expect(await room.visit(ann, 2)).toMatchObject({ position: 2, passEndsAt: null });
  });
});

describe("someone who has left", () => {
  test("is passed over eight seconds after being called, and keeps their rank", async () => {
    const room = await aRoom({ maxPasses: 0 });
    const { rank } = await room.visit(ann);
    await room.admitted(bob, cat);
    room.terms.maxPasses = 1;
    room.advance(7999);
    expect(await room.admitted(bob, cat)).toEqual([]);

    room.advance(1);

    expect(await room.admitted(bob, cat)).toEqual([bob]);
    expect(await room.visit(ann)).toEqual({ rank, position: 1, waiting: 2, passEndsAt: null });
  });

  test("loses nothing until they are called", async () => {
    const room = await aRoom({ maxPasses: 0, maxCalled: 2 });
    for (const [index, member] of [ann, bob, cat, dan].entries())
      await room.visit(member, 2 + 2 * index);
    expect(await room.progress()).toMatchObject({ calledTo: 4, waiting: 4 });

    room.advance(3_600_000);

    expect(await room.progress()).toMatchObject({ calledTo: 8, marks: [6, 8] });
  });

  test("is one of many that are called ever faster, while nobody comes for the passes", async () => {
    const room = await aRoom({ maxPasses: 0, maxCalled: 2 });
    await crowd(100, (index) => room.visit(10 + index, 2 + 2 * index));
    room.terms.maxPasses = 1;

    let seconds = 0;
    for (; seconds < 60 && (await room.admitted(ann)).length === 0; seconds++) room.advance(1000);

    // Two at a time would take 400 seconds.
    expect(seconds).toBe(16);
  });

  test("is cleared away a thousand at a call", async () => {
    const room = await aRoom({ maxPasses: 0, maxCalled: 2000 });
    await crowd(1100, (member) => room.visit(member));

    room.advance(8000);

    expect(await room.progress()).toMatchObject({ waiting: 100 });
    expect(await room.progress()).toMatchObject({ waiting: 0 });
  });
});

describe("a window", () => {
  const twoAMinute = { name: "a", count: 2, ms: 60_000 };

  test("slides, says how long to wait, and does not count what it refuses", async () => {
    const memory = await aWaitingRoomStore();
    const waits = [];

    for (const ms of [0, 40_000, 50_000, 59_999, 60_000, 60_001, 100_000])
      waits.push(await memory().count("sale", [twoAMinute], start + ms));

    expect(waits).toEqual([0, 0, 10_000, 1, 0, 39_999, 0]);
  });

  test("counts in all or none, and apart for each scope", async () => {
    const memory = await aWaitingRoomStore();
    const oneADay = { name: "b", count: 1, ms: 86_400_000 };
    const count = (...windows) => memory().count("sale", windows, start);

    expect(await count(twoAMinute, oneADay)).toBe(0);
    expect(await count(twoAMinute, oneADay)).toBe(86_400_000);
    expect(await count(twoAMinute)).toBe(0);
    expect(await count(oneADay, twoAMinute)).toBe(86_400_000);
    expect(await memory().count("other", [oneADay], start)).toBe(0);
  });

  test("is exact in a race", async () => {
    const memory = await aWaitingRoomStore();

    const waits = await crowd(30, () => memory().count("sale", [twoAMinute], start));

    expect(waits.filter((wait) => wait === 0)).toHaveLength(2);
  });
});

describe("a group", () => {
  const group = { name: "a", count: 2, ms: 1000 };

  test("is crowded while it has had too many different members of late", async () => {
    const memory = await aWaitingRoomStore();
    const note = (member, ms) => memory().isCrowded("sale", [group], member, start + ms);

    expect([await note("ann", 0), await note("ann", 1), await note("bob", 2)]).not.toContain(true);
    expect([await note("cat", 3), await note("dan", 4), await note("ann", 5)]).not.toContain(false);
    expect(await note("ann", 1002)).toBe(true);
    expect(await note("ann", 1003)).toBe(false);
  });

  test("notes a member even when another group is already crowded, in its scope alone", async () => {
    const memory = await aWaitingRoomStore();
    const small = { ...group, name: "b", count: 1 };
    await memory().isCrowded("sale", [small, group], "ann", start);

    expect(await memory().isCrowded("sale", [small, group], "bob", start)).toBe(true);
    expect(await memory().isCrowded("sale", [group], "cat", start)).toBe(true);
    expect(await memory().isCrowded("other", [group], "cat", start)).toBe(false);
  });
});

describe("a name", () => {
  test("is spent once, in a race", async () => {
    const memory = await aWaitingRoomStore();

    const firsts = await crowd(20, (index) => memory().spend(`name-${index % 2}`, 60_000));

    expect(firsts.filter(Boolean)).toHaveLength(2);
  });

  test("is forgotten after its time", async () => {
    const memory = await aWaitingRoomStore();
    await memory().spend("name", 5);

    await expect.poll(() => memory().spend("name", 5)).toBe(true);
  });
});
