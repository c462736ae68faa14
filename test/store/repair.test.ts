import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { runCli } from "../support/processes.ts";
import { bargainSteps } from "../support/promotions.ts";
import { SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";
import { aBoard } from "../support/task-boards.ts";

const tap = new SqlTap();
const { api, sql, given, stop } = await startStack({}, tap.wrap);
afterAll(stop);

const repair = (id, body) => api.admin("POST", `/campaigns/${id}/repair`, body);
const damage = (id, statement, rows = "true") =>
  sql(`${statement} where campaign_id = '${id}' and ${rows}`);
const conjure = (id, units) =>
  damage(id, `update items set total = total + ${units}, available = available + ${units}`);

/** Of five, Ann holds one and Bob has paid for one. */
async function aSale() {
  const id = await api.sale({ stock: 5 });
  await api.order(id, "ann");
  await api.confirm((await api.order(id, "bob")).body);
  return id;
}

test.each([
  ["units that vanished", "update items set total = 3, available = 1"],
  ["units from nowhere", "update items set total = 9, available = 7"],
  ["a held unit counted as sold", "update items set held = 0, sold = 2"],
  ["a wrong count in the ledger", "update ledger set available = 9", "seq = 2"],
])(
  "after %s and a further order, a repair puts exactly what is left on sale",
  async (_, ...tampering) => {
    const id = await aSale();
    await damage(id, ...tampering);
    expect(verdict(await api.order(id, "cat"))).toBe("201");

    const { body } = await repair(id);

    const after = { total: 5, available: 2, held: 2, sold: 1 };
    expect(body).toMatchObject({ repaired: true, items: [{ key: "a", after }], problems: [] });
    expect(await api.stock(id)).toEqual(after);
    const answers = await crowd(4, (index) => api.order(id, `shopper-${index}`));
    expect(tally(answers)).toEqual({ 201: 2, "410 all_held": 2 });
    await api.expectCleanAudit(id);
    expect(await api.all(`/campaigns/${id}/ledger`)).toContainEqual(
      expect.objectContaining({ reason: "repair", after }),
    );
    const { body: log } = await api.admin("GET", `/log?target=${id}`);
    expect(log.data[0]).toMatchObject({ action: "repairCampaign", details: { items: ["a"] } });
  },
);

test("a dry run, and a repair of what is sound, change nothing and say so", async () => {
  const [id, sound] = [await aSale(), await aSale()];
  await conjure(id, 4);

  expect((await repair(id, { dryRun: true })).body).toMatchObject({
    repaired: false,
    items: [{ before: { total: 9 }, after: { total: 5 } }],
    problems: [expect.stringContaining("total 9")],
  });
  expect(await api.stock(id)).toMatchObject({ total: 9 });
  expect((await repair(sound)).body).toEqual({
    repaired: false,
    items: [],
    totals: false,
    problems: [],
  });
});

test("units from nowhere that were sold stay with their buyers", async () => {
  const id = await aSale();
  await conjure(id, 4);
  await api.admin("PATCH", `/campaigns/${id}/items/a`, { name: "Seen by the gate" });
  expect(tally(await crowd(5, (index) => api.order(id, `shopper-${index}`)))).toEqual({ 201: 5 });

  expect((await repair(id)).body.problems).toEqual([]);

  expect(await api.stock(id)).toEqual({ total: 7, available: 0, held: 6, sold: 1 });
});

test("the unit of an order that has vanished stays off sale, and the audit goes on saying so", async () => {
  const id = await aSale();
  await damage(id, "delete from orders", "user_id = 'ann'");

  expect((await repair(id)).body.problems).toEqual([expect.stringContaining("who has it")]);

  expect(await api.stock(id)).toEqual({ total: 4, available: 3, held: 0, sold: 1 });
});

test("a ledger that has lost a restock does not take that stock away", async () => {
  const id = await aSale();
  await api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 100 });
  await damage(id, "delete from ledger", "reason = 'restock'");

  expect((await repair(id)).body.problems).toEqual([expect.stringContaining("entry 5 is missing")]);

  expect(await api.stock(id)).toEqual({ total: 100, available: 98, held: 1, sold: 1 });
});

test("a repair counts what is sold while it reads, and two at once are made once", async () => {
  const id = await aSale();
  await conjure(id, 4);
  const reading = tap.hold(({ purpose, sql }) => purpose === "snapshot" && /standings/.test(sql));
  const repairs = crowd(2, () => repair(id));
  await reading.reached;
  await api.order(id, "cat");

  reading.release();

  expect((await repairs).filter(({ body }) => body.repaired)).toHaveLength(1);
  expect(await api.stock(id)).toEqual({ total: 5, available: 2, held: 2, sold: 1 });
  await api.expectCleanAudit(id);
});

test.each([-1, 1])(
  "a board whose task was off by %i gets its hall and totals right too",
  async (units) => {
    const { id } = await aBoard(api);
    await conjure(id, units);
    if (units > 0) expect(verdict(await api.order(id, "ann"))).toBe("201");

    expect((await repair(id)).body).toMatchObject({ repaired: true, problems: [] });
  },
);

test("an offer's totals are recounted", async () => {
  const { offer, start } = bargainSteps(api);
  const id = await offer();
  await start(id, "ann");
  await sql(
    `update campaigns set details = '{"tally":{"started":7,"helps":0,"won":0,"bought":0}}' where id = '${id}'`,
  );

  expect((await repair(id)).body).toEqual({
    repaired: true,
    items: [],
    totals: true,
    problems: [],
  });
});

test("`rushgate repair` works beside running nodes, which then sell what it found", async () => {
  const id = await aSale();
  await conjure(id, -2);
  await api.order(id, "cat");
  expect(verdict(await api.order(id, "dan"))).toBe("410 all_held");
  const { dataDir, databaseUrl } = given;
  const run = (...flags) =>
    runCli(["repair", id, ...flags], { given: databaseUrl ? { databaseUrl } : { dataDir } });

  expect(await run("--dry-run")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/total 3 .* -> total 5 .*Nothing was changed/s),
  });
  expect(await run()).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Repaired.*passes/s),
  });

  await expect.poll(async () => verdict(await api.order(id, "dan"))).toBe("201");
});
