import { createHash, createHmac } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { listSteps } from "../support/lists.ts";
import { stream } from "../support/shoppers.ts";
import { restart } from "../support/sites.ts";
import { latch, outage, SqlTap } from "../support/sql-tap.ts";
import { startStack } from "../support/stack.ts";

const tap = new SqlTap();
let aheadMs = 0;
const wrap = (dialect) => ({
  ...tap.wrap(dialect),
  now: async (connection) => (await dialect.now(connection)) + aheadMs,
});
const stack = await startStack({}, wrap);
afterAll(stack.stop);

const { api, sql } = stack;
const { join, ballotOf } = listSteps(api);
const stopNodes = () => Promise.all(stack.nodes.map((node) => node.stop()));

async function storedBallot(id) {
  const [{ details }] = await sql(`select details from campaigns where id = '${id}'`);
  return JSON.parse(details).ballot;
}

/** A ballot that closes in ten minutes, and the ranks that its stored seed must lead to. */
async function aFullBallot(entrants, stock) {
  const entriesCloseAt = new Date(Date.now() + aheadMs + 600_000).toISOString();
  const id = await api.sale({ stock, ballot: { entriesCloseAt, offerSeconds: 86_400 } });
  await stream(entrants, 100, (index) => join(id, `person-${index}`));
  const entries = (await api.all(`/campaigns/${id}/entries`)).reverse();
  const { seed, commitment } = await storedBallot(id);
  const digest = entries.reduce(
    (before, entry) =>
      createHash("sha256")
        .update(JSON.stringify([before, entry.id, "a", 1]))
        .digest("hex"),
    commitment,
  );
  const rankOf = ({ id }) =>
    Number.parseInt(
      createHmac("sha256", `${seed}:${digest}:`).update(id).digest("hex").slice(0, 13),
      16,
    );
  const ranked = entries
    .map((entry) => ({ id: entry.id, rank: rankOf(entry) }))
    .sort((first, second) => first.rank - second.rank);
  return { id, stock, digest, ranked };
}

async function expectDrawn({ id, stock, digest, ranked }) {
  await expect.poll(async () => (await storedBallot(id)).phase).toBe("done");
  await expect
    .poll(() => ballotOf(id))
    .toMatchObject({ state: "drawn", digest, entries: ranked.length });
  const entries = (await api.all(`/campaigns/${id}/entries`)).sort(
    (first, second) => first.rank - second.rank,
  );
  expect(entries.map(({ id, rank }) => ({ id, rank }))).toEqual(ranked);
  const offers = (await api.all(`/campaigns/${id}/orders`)).map(({ entryId }) => entryId);
  expect(offers.sort()).toEqual(
    ranked
      .slice(0, stock)
      .map(({ id }) => id)
      .sort(),
  );
  await api.expectCleanAudit(id);
}

test("a draw that is cut off while it seals, ranks and offers changes no rank, and offers nothing twice", async () => {
  const ballot = await aFullBallot(1050, 550);
  const enters =
    (phase) =>
    ({ parameters }) =>
      parameters.some((value) => `${value}`.includes(`"phase":"${phase}"`));
  const isLastOffers = ({ sql, parameters }) =>
    sql === "insert into orders" && parameters.length < 100;
  /** The statement after which the nodes die, and how far the draw has then been committed. */
  const crashes = [
    [enters("ranking"), { phase: "sealing", count: 1000, held: 0 }],
    [enters("telling"), { phase: "ranking", count: 1050, held: 0 }],
    [isLastOffers, { phase: "telling", held: expect.toSatisfy((held) => held > 0 && held < 550) }],
  ];
  await stopNodes();
  aheadMs += 600_000;

  for (const [isFatal, committed] of crashes) {
    const reached = latch();
    const end = tap.intercept(async (statement, send) => {
      const result = await send();
      if (!isFatal(statement)) return result;
      reached.open();
      throw outage();
    });
    await restart(stack, wrap);
    await reached.opened;
    await stopNodes();
    end();
    const [{ held }] = await sql(`select held from items where campaign_id = '${ballot.id}'`);
    expect({ ...(await storedBallot(ballot.id)), held }).toMatchObject(committed);
  }
  await restart(stack, wrap);

  await expectDrawn(ballot);
});

test("a draw that falls due while the server is down is made when it is back, before any order", async () => {
  const ballot = await aFullBallot(10, 3);
  await stopNodes();
  aheadMs += 3_600_000;

  await restart(stack, wrap);

  expect(verdict(await api.order(ballot.id, "script"))).toMatch(/not_open|all_held/);
  await expectDrawn(ballot);
  const [{ holdUntil }] = await api.all(`/campaigns/${ballot.id}/orders`);
  expect(Date.parse(holdUntil) - Date.now() - aheadMs).toBeGreaterThan(86_000_000);
});
