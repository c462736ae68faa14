import { afterAll, expect, test } from "vitest";
import { listSteps } from "../support/lists.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { done } from "../support/task-boards.ts";

const { api, sql, advance, inSeconds, stop } = await startStackWithMovableTime();
afterAll(stop);

const { join, ballotOf } = listSteps(api);
const swap = (column, from, to) => `${column} = replace(${column}, '${from}', '${to}')`;

async function expectFound(id, tampering, problem) {
  await api.expectCleanAudit(id);

  await sql(`${tampering} and ${/campaigns/.test(tampering) ? "id" : "campaign_id"} = '${id}'`);

  const { body } = await api.admin("GET", `/campaigns/${id}/audit`);
  expect(body.problems).toContainEqual(expect.stringMatching(problem));
  return body.problems;
}

/** Ann, Bob and Cat wait in that order, and Ann has her offer. */
async function aList() {
  const id = await api.sale({ stock: 0, waitlist: { offerSeconds: 3600 } });
  await done(
    api.admin("POST", `/campaigns/${id}/promo-codes`, { codes: [{ code: "TEN", amountOff: 10 }] }),
  );
  for (const userId of ["ann", "bob", "cat"]) await join(id, userId, { promoCode: "TEN" });
  await done(api.admin("PATCH", `/campaigns/${id}/items/a`, { stock: 1 }));
  return id;
}

test("the audit finds an entry that was passed over, when all else agrees", async () => {
  const id = await aList();
  const [cat, bob] = await api.all(`/campaigns/${id}/entries`);

  const problems = await expectFound(
    id,
    "update entries set position = 1000 where user_id = 'ann'",
    /passed over/,
  );

  expect(problems).toEqual([expect.stringContaining(`entry ${bob.id} was passed over`)]);
  expect(problems[0]).not.toContain(cat.id);
});

test.each([
  [
    "a lost entry that waited",
    "delete from entries where user_id = 'bob'",
    /count of those who wait/,
  ],
  [
    "a lost entry that had its offer",
    "delete from entries where user_id = 'ann'",
    /not the offer of/,
  ],
  [
    "an offer with no order",
    "update entries set order_no = 'X' where user_id = 'bob'",
    /offer X is missing/,
  ],
  ["an emptied queue", "delete from entry_queue where true", /its queue is not/],
  [
    "a jump in the queue",
    "update entry_queue set entry_rank = entry_rank - 1 where true",
    /its queue is not/,
  ],
  [
    "a row that stands for nobody",
    "update entry_queue set entry_id = 'X' where true",
    /its queue is not/,
  ],
  [
    "a count that is off",
    `update items set ${swap("extras", '"2":2', '"2":3')} where true`,
    /count of those who wait/,
  ],
  [
    "a code's use that was let go",
    "update promo_codes set uses = 1 where true",
    /1 uses, but has 3/,
  ],
])("the audit of a waiting list finds %s", async (_, ...damage) => {
  await expectFound(await aList(), ...damage);
});

test("the audit of a ballot finds another seed, and entries that changed after the seal", async () => {
  const cases = [
    [`update campaigns set ${swap("details", '"seed":"', '"seed":"0')} where true`, /committed to/],
    ["delete from entries where user_id = 'bob'", /not those that it sealed/],
    ["update entries set shape = 4 where user_id = 'bob'", /not those that it sealed/],
  ];
  const ids = [];
  for (const _case of cases) {
    ids.push(
      await api.sale({ stock: 1, ballot: { entriesCloseAt: inSeconds(60), offerSeconds: 3600 } }),
    );
    for (const userId of ["ann", "bob", "cat"]) await join(ids.at(-1), userId);
  }
  await advance({ seconds: 61 });

  for (const [index, id] of ids.entries()) {
    await expect.poll(async () => (await ballotOf(id)).state).toBe("drawn");
    await expectFound(id, ...cases[index]);
  }
});
