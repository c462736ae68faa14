import { afterAll, expect, test } from "vitest";
import { secrets, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { drawSteps, importSheet, prize } from "../support/promotions.ts";
import { restart } from "../support/sites.ts";

const stack = await startStackWithMovableTime();
const { api, advance, inSeconds } = stack;
afterAll(stack.stop);

const { lottery, draw, grant, give, odds, lotteryOfCodes, codeOf } = drawSteps(api);

test("a draw spends a chance and takes a prize, and a grant gives another", async () => {
  const id = await lottery({ rules: { chancesTotal: 1 } });
  const { body: won } = await draw(id, "ann", { key: "once" });
  expect(won).toMatchObject({ prize: "a", chancesLeft: 0, number: 1, downgrade: null });
  expect((await draw(id, "ann", { key: "once" })).body).toEqual(won);
  expect(verdict(await draw(id, "ann"))).toBe("409 no_chances");

  for (const _repeat of [1, 2]) expect((await grant(id, "ann", 2, "sorry")).status).toBe(201);

  expect((await draw(id, "ann")).body).toMatchObject({ number: 2, chancesLeft: 1 });
  const address = { recipient: "Ann", phone: "1", city: "X", street: "Y" };
  const claimed = await api.shopper("ann", "POST", `/v1/orders/${won.orderNo}/claim`, { address });
  expect(claimed.body).toMatchObject({ status: "confirmed", amount: 0, address });
  expect((await api.admin("GET", "/person?person=ann")).body).toMatchObject({
    draws: { length: 2 },
    chances: [{ chancesLeft: 1 }],
  });
  expect((await odds(id)).seed).toBeNull();
  await api.admin("POST", `/campaigns/${id}/close`);
  expect((await odds(id)).seed).toMatch(/^[0-9a-f]{64}$/);
  await api.expectCleanAudit(id);
});

test("imported codes go to one winner each, and to nobody else", async () => {
  const id = await lottery({ items: [prize("a", 1_000_000, { stock: 0 })] });
  const imported = await api.send("POST", `/v1/admin/campaigns/${id}/import/codes`, {
    token: secrets.adminKey,
    rawBody: "code\nFIRST\nSECOND\n",
    headers: { "content-type": "text/csv" },
  });
  expect(imported.body).toMatchObject({ imported: 2 });

  const codes = [];
  for (const userId of ["ann", "bob"]) {
    const path = `/v1/orders/${(await draw(id, userId)).body.orderNo}/code`;
    codes.push((await api.shopper(userId, "GET", path)).body.code);
    expect((await api.shopper("eve", "GET", path)).status).toBe(404);
  }

  expect(codes).toEqual(["FIRST", "SECOND"]);
  expect(verdict(await draw(id, "cat"))).toBe("410 sold_out");
  await api.expectCleanAudit(id);
});

test("codes are issued across imports, and differ by their case", async () => {
  const id = await lotteryOfCodes(["abc", "ABC"]);
  const wins = [await draw(id, "ann")];

  expect((await importSheet(api, id, "codes", "code\n码😀")).status).toBe(200);

  wins.push(await draw(id, "ann"), await draw(id, "ann"));
  const read = await Promise.all(wins.map(({ body }) => codeOf(body)));
  expect(read.map(({ body }) => body.code)).toEqual(["abc", "ABC", "码😀"]);
  await api.expectCleanAudit(id);
});

test("an unclaimed prize is won again, and the closing time reveals the seed", async () => {
  const items = [prize("a", 1_000_000, { stock: 1 })];
  const id = await lottery({ items, holdSeconds: 60, closesAt: inSeconds(600) });
  await draw(id, "ann");
  expect(verdict(await draw(id, "bob"))).toBe("410 all_held");

  await advance({ seconds: 60 });
  await expect.poll(async () => (await draw(id, "bob")).body).toMatchObject({ number: 1 });
  expect((await odds(id)).seed).toBeNull();
  await advance({ seconds: 540 });

  const seed = async () => (await api.send("GET", `/v1/campaigns/${id}/odds`)).body.seed;
  await expect.poll(seed).toEqual(expect.stringMatching(/^[0-9a-f]{64}$/));
  await api.admin("PATCH", `/campaigns/${id}`, { closesAt: inSeconds(600) });
  expect(verdict(await draw(id, "cat"))).toBe("409 closed");
  await api.expectCleanAudit(id);
});

// Last, since its new nodes do not have the moved time.
test("a win and a loss are repeated after the last prize, the close and a restart", async () => {
  const id = await lottery({ items: [prize("a", 0, { stock: 1, delivery: "webhook" })] });
  const winning = await lotteryOfCodes(["ONLY"]);
  const firsts = [await draw(id, "ann", { key: "k" }), await draw(winning, "ann", { key: "k" })];
  await give(id, "bob");
  expect(firsts.map(({ body }) => body.prize)).toEqual([null, "a"]);
  async function expectRepeats(refusal) {
    for (const { body } of firsts) {
      expect(verdict(await draw(body.campaignId, "ann"))).toBe(refusal);
      expect((await draw(body.campaignId, "ann", { key: "k" })).body).toEqual(body);
    }
  }

  await expectRepeats("410 sold_out");
  for (const each of [id, winning]) await api.admin("POST", `/campaigns/${each}/close`);
  await expectRepeats("409 closed");
  await restart(stack);
  await expectRepeats("409 closed");
  expect((await codeOf(firsts[1].body)).body).toEqual({ code: "ONLY" });
});
