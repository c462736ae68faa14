import { afterAll, expect, test } from "vitest";
import { startStack } from "../support/stack.ts";
import { aBoard, task } from "../support/task-boards.ts";

const { api, sql, stop } = await startStack();
afterAll(stop);

const inFarFuture = "2999-01-01T00:00:00Z";

async function aBoardInUse() {
  const items = [
    task("held"),
    task("accepted", { workSeconds: 600 }),
    task("submitted"),
    task("open", { tags: ["van"], grabUntil: inFarFuture }),
  ];
  const board = await aBoard(api, { items });
  await Promise.all([
    board.reach("held", "ann", "held"),
    board.reach("confirmed", "bob", "accepted"),
    board.reach("submitted", "cat", "submitted"),
  ]);
  await board.expectCleanAudit();
  return board;
}

const swap = (column, from, to) => `${column} = replace(${column}, '${from}', '${to}')`;

test.each([
  ["an open task missing from the hall", "delete from hall", "tag = ''", /hall/],
  ["a task missing under its tag", "delete from hall", "tag = 'van'", /hall/],
  ["a hall row out of place", "update hall set position = position + 1", "tag = ''", /hall/],
  ["a taken task in the hall", "update hall set item_key = 'held'", "tag = ''", /hall/],
  ["a task under the wrong tag", "update hall set tag = 'bike'", "tag = 'van'", /hall/],
  ["work missing from the review queue", "delete from reservations", "true", /review queue/],
  [
    "a review that nobody asked for",
    "update orders set status = 'confirmed'",
    "user_id = 'cat'",
    /review queue/,
  ],
  ["a deadline with no timer", "update orders set due_at = null", "user_id = 'bob'", /deadline/],
  ["a task's end with no timer", "update items set due_at = null", "item_key = 'open'", /open/],
  ["a forgotten worker", "delete from standings", "name = 'worker:ann'", /worker "ann"/],
  [
    "a worker's count that is too high",
    `update standings set ${swap("value", '"unfinished":1', '"unfinished":2')}`,
    "name = 'worker:bob'",
    /worker "bob"/,
  ],
  [
    "a holder missing from a task's history",
    "delete from standings",
    "name like 'task:%:ann'",
    /./,
  ],
  [
    "a task that names the wrong holder",
    `update items set ${swap("details", '"holders":["', '"holders":["X')}`,
    "item_key = 'held'",
    /holder/,
  ],
  [
    "an order given to another worker",
    "update orders set user_id = 'dan'",
    "user_id = 'ann'",
    /worker "dan"/,
  ],
])("the audit finds %s", async (_, tampering, rows, problem) => {
  const board = await aBoardInUse();

  await sql(`${tampering} where campaign_id = '${board.id}' and ${rows}`);

  expect((await board.admin("GET", "/audit")).body).toEqual({
    ok: false,
    problems: expect.arrayContaining([expect.stringMatching(problem)]),
  });
});

test.each([
  ['"openTasks":1', '"openTasks":2'],
  ['"held":1', '"held":0'],
])("the audit finds the board's %s turned into %s", async (from, to) => {
  const board = await aBoardInUse();

  await sql(`update campaigns set ${swap("details", from, to)} where id = '${board.id}'`);

  expect((await board.admin("GET", "/audit")).body.problems).toEqual([
    "the campaign's totals do not match its records",
  ]);
});
