import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { fairnessSteps, people, wideRoom } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { row, seated } from "../support/performances.ts";
import { done } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime();
const { api, sql, advance, inSeconds } = stack;
afterAll(stack.stop);

const codesOf = (id) => `/campaigns/${id}/promo-codes`;
const addCode = (id, code) => done(api.admin("POST", codesOf(id), { codes: [code] }));
const round = (from, to, a) => ({
  opensAt: inSeconds(from),
  closesAt: inSeconds(to),
  release: { a },
});

test("1,000 people race for a code with 10 uses, and 10 get it", async () => {
  const id = await api.sale({ stock: 1000 });
  await addCode(id, { code: "TEN", amountOff: 30, maxUses: 10 });

  const answers = await crowd(1000, (at) => api.order(id, `shopper-${at}`, { promoCode: "t en" }));

  expect(tally(answers)).toEqual({ 201: 10, "409 invalid_code": 990 });
  expect((await api.all(`/campaigns/${id}/orders`)).map(({ amount }) => amount)).toEqual(
    Array(10).fill(70),
  );
  expect(await api.all(codesOf(id))).toMatchObject([{ code: "TEN", uses: 10 }]);
  await expect(
    sql(`update promo_codes set uses = 11 where campaign_id = '${id}'`),
  ).rejects.toThrow();
  await api.expectCleanAudit(id);
});

test("each code of a lot goes to one of those who race for it", async () => {
  const id = await api.sale({ stock: 100, requiresCode: true });
  await done(api.admin("POST", `${codesOf(id)}/lots`, { count: 600, unlocks: true }));
  const rows = (await done(api.admin("GET", `${codesOf(id)}.csv`))).trim().split("\n").slice(1);
  const codes = rows.map((line) => /\w+/.exec(line)[0]);

  const answers = await crowd(60, (at) =>
    api.order(id, `shopper-${at}`, { promoCode: codes[(at % 20) * 30] }),
  );

  expect(new Set(codes).size).toBe(600);
  expect(tally(answers)).toEqual({ 201: 20, "409 invalid_code": 40 });
  await api.expectCleanAudit(id);
});

test("requests with bad codes turn nobody away", async () => {
  const id = await api.sale({ stock: 10, requiresCode: true });
  await addCode(id, { code: "FANS", unlocks: true });
  const codeOf = (at) => (at % 20 === 19 ? "FANS" : at % 2 ? `GUESS${at}` : undefined);

  const answers = await crowd(200, (at) =>
    api.order(id, `shopper-${at}`, { promoCode: codeOf(at) }),
  );

  expect(tally(answers.filter((_, at) => codeOf(at) === "FANS"))).toEqual({ 201: 10 });
  expect(tally(answers)[201]).toBe(10);
  await api.expectCleanAudit(id);
});

test("two price types race for the last seat, and one gets it", async () => {
  const priceTypes = [{ key: "child", name: "Child", price: 40 }];
  const id = await api.sale({
    kind: "ticketing",
    items: [{ ...seated(row("A", [1])), priceTypes }],
  });
  const typeOf = (at) => (at % 2 ? "child" : undefined);
  const lineOf = (at) => (at % 4 < 2 ? { seats: ["A1"] } : { item: "a", quantity: 1 });

  const answers = await crowd(100, (at) =>
    api.order(id, `fan-${at}`, { lines: [{ ...lineOf(at), priceType: typeOf(at) }] }),
  );

  const winner = answers.findIndex(({ status }) => status === 201);
  expect(answers.filter(({ status }) => status !== 410)).toHaveLength(1);
  expect(answers[winner].body.amount).toBe(typeOf(winner) ? 40 : 100);
  expect(await api.stock(id)).toEqual({ total: 1, available: 0, held: 1, sold: 0 });
  await api.expectCleanAudit(id);
});

test("under load, a round releases nothing early, and the gate opens for it", async () => {
  const first = round(-60, 600, 5);
  const rounds = [first, { ...round(0, 1200, 7), opensAt: first.closesAt }];
  const id = await api.sale({ stock: 20, holdSeconds: 3600, rounds });
  const boundary = Date.parse(first.closesAt);
  const untilBoundary = () => (boundary - Date.parse(inSeconds(0))) / 1000;
  expect(tally(await crowd(50, (at) => api.order(id, `early-${at}`)))).toEqual({
    201: 5,
    "410 all_held": 45,
  });

  await advance({ seconds: untilBoundary() - 0.7 });
  await crowd(20, async (at) => {
    for (let turn = 0; untilBoundary() > -0.2; turn++) await api.order(id, `late-${at}-${turn}`);
  });
  // One more crowd, in case a slow machine sent few after the boundary.
  await crowd(10, (at) => api.order(id, `last-${at}`));

  const times = (await api.all(`/campaigns/${id}/orders`)).map(({ createdAt }) =>
    Date.parse(createdAt),
  );
  expect([times.filter((time) => time < boundary).length, times.length]).toEqual([5, 12]);
  expect(await api.stock(id)).toMatchObject({ available: 8, held: 12 });
  await api.expectCleanAudit(id);
});

test("what a round leaves is carried over, under one limit for each person", async () => {
  const rounds = [round(-60, 600, 2), round(1200, 1800, 1)];
  const id = await api.sale({ stock: 5, holdSeconds: 3600, rounds });
  const shown = async () => (await done(api.send("GET", `/v1/campaigns/${id}`))).items[0];
  await done(api.order(id, "ann"));

  await advance({ seconds: 700 });
  expect(verdict(await api.order(id, "bob"))).toBe("409 not_open");
  await expect.poll(shown).toMatchObject({ available: 2, unreleased: 2 });

  await advance({ seconds: 600 });
  expect(verdict(await api.order(id, "ann"))).toBe("409 limit_reached");
  expect(tally(await crowd(9, (at) => api.order(id, `next-${at}`)))).toEqual({
    201: 2,
    "410 all_held": 7,
  });

  await advance({ seconds: 600 });
  expect(verdict(await api.order(id, "bob"))).toBe("409 closed");
  await api.expectCleanAudit(id);
});

test("the waiting room shuffles afresh for each round, and a pass is for its own round", async () => {
  const steps = fairnessSteps(api);
  const rounds = [round(60, 120, 20), round(180, 240, 20)];
  const id = await api.sale({ stock: 40, waitingRoom: wideRoom, rounds });
  async function lineUp() {
    const joined = await crowd(16, (at) => done(steps.join(id, people(16)[at])));
    expect(joined.filter(({ pass }) => pass)).toEqual([]);
    return people(16)
      .map((_, at) => at)
      .sort((one, other) => joined[one].rank - joined[other].rank);
  }

  const firstLine = await lineUp();
  await advance({ seconds: 70 });
  const pass = await steps.passFor(id, "person-0");
  await advance({ seconds: 70 });
  await expect
    .poll(async () => (await crowd(2, () => steps.room(id))).map(({ state }) => state))
    .toEqual(["before", "before"]);
  const secondLine = await lineUp();
  await advance({ seconds: 50 });

  expect(secondLine).not.toEqual(firstLine);
  expect(verdict(await steps.order(id, "person-0", { pass }))).toBe("403 pass_required");
  await done(steps.order(id, "person-0", { pass: await steps.passFor(id, "person-0") }));
});
