import { afterAll, describe, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { fairnessSteps, wideRoom } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { done } from "../support/task-boards.ts";

const { api, advance, inSeconds, stop } = await startStackWithMovableTime();
afterAll(stop);

const { aCampaignFor, order, block } = fairnessSteps(api);
const rule = { action: "order", subject: "address", count: 1, seconds: 60 };

describe("the terms", () => {
  const off = { waitingRoom: null, challenge: null, rateRules: [], caps: null, eligibility: null };
  const on = {
    waitingRoom: { ...wideRoom, passesPerUnit: 3 },
    challenge: { when: "always", actions: ["order"] },
    rateRules: [rule],
    caps: { perDevice: 1 },
    eligibility: { tags: ["member"] },
  };
  const edit = (id, changes) => api.admin("PATCH", `/campaigns/${id}`, changes);

  test("are off unless set, are each replaced whole, and can be switched off again", async () => {
    const id = await api.sale();
    expect(await done(edit(id, {}))).toMatchObject(off);
    expect(await done(edit(id, on))).toMatchObject(on);

    const edited = await done(
      edit(id, { caps: { perAddress: 2 }, waitingRoom: { admitPerSecond: 5 } }),
    );

    expect(edited.caps).toEqual({ perAddress: 2 });
    expect(edited).toMatchObject({ challenge: on.challenge, waitingRoom: { passesPerUnit: 2 } });
    expect(await done(edit(id, off))).toMatchObject(off);
    expect(verdict(await order(id, "ann"))).toBe("201");
  });

  test("show shoppers the room and who is eligible, and not what would catch a script", async () => {
    const shown = await done(api.send("GET", `/v1/campaigns/${await api.sale(on)}`));

    expect(Object.keys(on).filter((name) => name in shown)).toEqual(["waitingRoom", "eligibility"]);
  });

  test.each([
    { waitingRoom: {} },
    { waitingRoom: { admitPerSecond: 0 } },
    { challenge: { when: "always", actions: ["read"] } },
    { rateRules: [{ ...rule, seconds: 86_401 }] },
    { rateRules: [{ ...rule, count: 10_001 }] },
    { rateRules: Array(21).fill(rule) },
    { caps: { perDevice: 0 } },
    { eligibility: { tags: [] } },
    { eligibility: { until: "soon" } },
  ])("refuse what is out of bounds (%#)", async (changes) => {
    expect(verdict(await edit(await api.draft(), changes))).toBe("400 invalid_request");
  });
});

describe("eligibility", () => {
  const refused = "403 not_eligible";

  test.each(["order", "bid", "start", "help", "draw", "join"])("guards each %s", async (action) => {
    const { act } = await aCampaignFor(action, { eligibility: { tags: ["member"] } });

    expect(verdict(await act("ann"))).toBe(refused);
    await done(act({ sub: "ann", tags: ["member"] }));
  });

  test("needs one of the tags and the level, but not for the repeat of a success", async () => {
    const id = await api.sale({ eligibility: { tags: ["member", "staff"], minLevel: 2 } });
    const as = (claims) => order(id, { sub: "ann", ...claims }, { key: "once" });

    expect(verdict(await as({ tags: ["staff"], level: 1 }))).toBe(refused);
    expect(verdict(await as({ tags: ["Staff"], level: 9 }))).toBe(refused);
    const first = await done(as({ tags: ["other", "staff"], level: 2 }));
    expect((await as({})).body).toEqual(first);
  });

  test("with an end is a presale, which says when it opens to everyone", async () => {
    const until = inSeconds(600);
    const id = await api.sale({ eligibility: { minLevel: 1, until } });
    expect((await order(id, "ann")).body).toMatchObject({ code: "not_eligible", until });

    await advance({ seconds: 601 });

    expect(verdict(await order(id, "ann"))).toBe("201");
  });
});

describe("with no trusted proxy, a forged X-Forwarded-For", () => {
  test.each([
    ["a rate rule", { rateRules: [rule] }, "429 rate_limited"],
    ["a cap", { caps: { perAddress: 1 } }, "409 limit_reached"],
  ])("does not escape %s", async (_, terms, expected) => {
    const id = await api.sale(terms);
    await done(order(id, "ann", { address: "203.0.113.1" }));

    expect(verdict(await order(id, "bob", { address: "198.51.100.1" }))).toBe(expected);
  });

  test("neither meets a block nor escapes one", async () => {
    const id = await api.sale();
    await block("address", "203.0.113.0/24");
    expect(verdict(await order(id, "ann", { address: "203.0.113.1" }))).toBe("201");

    const own = await block("address", "127.0.0.1");
    const answer = await order(id, "bob", { address: "198.51.100.1" });
    await api.admin("DELETE", `/blocks/${own.id}`);

    expect(verdict(answer)).toBe("403 blocked");
  });
});
