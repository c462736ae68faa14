import { afterAll, expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { redisClient, restart } from "../support/sites.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, bidding, done, task } from "../support/task-boards.ts";

let aheadMs = 0;
const withMovedClock = (dialect) => ({
  ...dialect,
  now: async (connection) => (await dialect.now(connection)) + aheadMs,
});
const stack = await startStack({}, withMovedClock);
const { api } = stack;
afterAll(stack.stop);

/** The nodes that come back remember nothing, and neither does Redis. */
async function beDownFor(seconds) {
  await Promise.all(stack.nodes.map((node) => node.stop()));
  aheadMs += seconds * 1000;
  await restart(stack, withMovedClock);
}

test("an award that falls due while the server is down is made once, with a whole hold", async () => {
  const board = await aBoard(api, bidding());
  await done(board.bid("ann", 80));
  await done(board.bid("bob", 90));

  await beDownFor(1000);

  await expect.poll(() => board.holders()).toEqual(["ann held 80"]);
  const [{ createdAt, holdUntil }] = await board.history();
  expect(Date.parse(holdUntil) - Date.parse(createdAt)).toBe(60_000);
  expect(Date.parse(holdUntil)).toBeGreaterThan(Date.now() + aheadMs);

  await beDownFor(1000);

  await expect.poll(() => board.holders()).toEqual(["ann expired 80", "bob held 90"]);
  await board.expectCleanAudit();
});

test("holds, deadlines and times to appear or end that pass while it is down are kept", async () => {
  const soon = new Date(Date.now() + aheadMs + 100_000).toISOString();
  const items = [
    task("lapsed"),
    task("missed", { workSeconds: 100 }),
    task("reviewed", { workSeconds: 100 }),
    task("appeared", { appearsAt: soon }),
    task("ended", { grabUntil: soon }),
  ];
  const board = await aBoard(api, { items });
  await board.reach("held", "ann", "lapsed");
  await board.reach("confirmed", "bob", "missed");
  await board.reach("submitted", "cat", "reviewed");

  await beDownFor(200);

  await expect.poll(() => board.open()).toEqual(["appeared", "missed", "lapsed"]);
  expect(await board.holders("reviewed")).toEqual(["cat submitted 100"]);
  await board.expectCleanAudit();
});

test("a repeated grab or bid gets its first answer after the close, a flush and a restart", async () => {
  const [board, auction] = [await aBoard(api), await aBoard(api, bidding())];
  const first = { key: "first" };
  const order = await done(board.grab("ann", "a", first));
  const bids = await crowd(4, (at) => done(auction.bid(`bidder-${at}`, 50 + at, "a", first)));

  async function expectRepeats(refusal) {
    // Twice, so that each node is asked, and its gate has loaded the boards.
    for (let round = 0; round < 2; round++) {
      expect((await done(board.grab("ann", "a", first))).no).toBe(order.no);
      expect(
        await crowd(4, (at) => done(auction.bid(`bidder-${at}`, 50 + at, "a", first))),
      ).toEqual(bids);
    }
    expect(verdict(await auction.bid("bidder-3", 1, "a", first))).toBe("422 key_reused");
    expect(verdict(await board.grab("ann", "b", first))).toBe("422 key_reused");
    expect(verdict(await auction.bid("bidder-3", 1))).toBe(refusal);
  }

  await beDownFor(101);
  await expectRepeats("409 closed");

  await expect.poll(() => auction.holders()).toEqual(["bidder-0 held 50"]);
  for (const each of [board, auction]) await done(each.admin("POST", "/close"));
  await expectRepeats("409 closed");

  if (stack.redis) {
    await redisClient(stack).flushall();
    await expectRepeats("409 closed");
  }

  await beDownFor(0);
  // An operator's command returns once the gate has been rebuilt, and can refuse by itself.
  for (const each of [board, auction]) await crowd(2, () => done(each.admin("POST", "/close")));
  await expectRepeats("409 closed");
  expect(await board.orders()).toHaveLength(1);
  expect((await done(auction.admin("GET", "/items/a/bids"))).bids).toEqual(bids);
});

test("caps, drops and cool-downs outlast a restart", async () => {
  const coolDown = { drops: 1, withinSeconds: 600, seconds: 600 };
  const board = await aBoard(api, { items: [task("a"), task("b")], rules: { coolDown } });
  await done(board.work(await board.reach("held", "ann"), "cancel"));
  await board.reach("confirmed", "bob", "b");

  await beDownFor(0);

  const answers = [await board.grab("ann"), await board.grab("ann", "b"), await board.grab("bob")];
  expect(tally(answers)).toEqual({ "403 not_eligible": 2, "409 limit_reached": 1 });
  expect(answers.map(({ body }) => body.why)).toEqual(["dropped", "cool_down", undefined]);
});
