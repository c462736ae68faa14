import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { defaultItemTerms } from "../../src/core/item.ts";
import { crowd, tally, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { patient } from "../support/sites.ts";
import {
  aBoard,
  aDraftBoard,
  bidding,
  done,
  elapse,
  inOneBatch,
  task,
} from "../support/task-boards.ts";

const stack = await startStackWithMovableTime(patient);
const { api, advance, inSeconds } = stack;
afterAll(stack.stop);

const tasks = (count, terms) => Array.from({ length: count }, (_, at) => task(`t${at}`, terms));
const secondsUntil = (instant) => (Date.parse(instant) - Date.parse(inSeconds(0))) / 1000;
const successes = (answers) => answers.filter(({ status }) => status < 300).map(({ body }) => body);
const numbersOf = (orders) => orders.map(({ no }) => no).sort();

test("500 workers race for 50 tasks, and each task has one holder", async () => {
  const board = await aBoard(api, { items: tasks(50) });

  // Neighbours go to different nodes, and want the same task.
  const answers = await crowd(500, (at) => board.grab(`worker-${at}`, `t${Math.floor(at / 10)}`));

  expect(tally(answers)).toEqual({ 201: 50, "410 all_held": 450 });
  const stored = await board.orders();
  expect(numbersOf(stored)).toEqual(numbersOf(successes(answers)));
  expect(new Set(stored.map(({ lines }) => lines[0].item)).size).toBe(50);
  expect(await board.open()).toEqual([]);
  await board.expectCleanAudit();
});

test("one worker's parallel grabs stop at the cap, and at one place on a task", async () => {
  const items = [...tasks(20), task("crew", { stock: 5 })];
  const board = await aBoard(api, { items, perUserLimit: 3 });

  const [anns, bobs] = await Promise.all([
    crowd(20, (at) => board.grab("ann", `t${at}`)),
    crowd(10, () => board.grab("bob", "crew")),
  ]);

  expect(tally(anns)).toEqual({ 201: 3, "409 limit_reached": 17 });
  expect(tally(bobs)).toEqual({ 201: 1, "409 limit_reached": 9 });
  await board.expectCleanAudit();
});

test("parallel repeats of a post, a grab and a bid each make one", async () => {
  const [board, auction] = [await aBoard(api, { items: [] }), await aBoard(api, bidding())];

  const posts = await crowd(10, () => board.post(task("a"), task("b")));
  const grabs = await crowd(10, () => board.grab("ann", "a", { key: "once" }));
  const bids = await crowd(10, () => auction.bid("ann", 80, "a", { key: "once" }));

  expect(tally([...posts, ...grabs, ...bids])).toEqual({ 201: 30 });
  expect(await board.open()).toEqual(["b"]);
  expect(new Set(grabs.map(({ body }) => body.no)).size).toBe(1);
  expect(new Set(bids.map(({ body }) => body.id)).size).toBe(1);
  await board.expectCleanAudit();
});

test("an accept that races the end of its hold either keeps the task or frees it", async () => {
  const board = await aBoard(api, { items: tasks(60) });
  const orders = await crowd(60, (at) => done(board.grab(`worker-${at}`, `t${at}`)));
  const accept = (order) => board.work(order, "accept");
  const early = await accept(orders[0]);
  await advance({ seconds: secondsUntil(orders[0].holdUntil) - 0.5 });

  const racing = await Promise.all(
    orders.slice(1, -1).map(async (order, at) => {
      await sleep(secondsUntil(order.holdUntil) * 1000 + (at - 35) * 5);
      return accept(order);
    }),
  );
  await elapse(stack, 30);
  const answers = [early, ...racing, await accept(orders.at(-1))];

  expect(Object.keys(tally(answers))).toEqual(["200", "409 wrong_state"]);
  const stored = await Promise.all(orders.map((order) => board.latest(order)));
  expect(stored.map(({ history }) => history.map(({ status }) => status).at(-1))).toEqual(
    answers.map(({ status }) => (status === 200 ? "confirmed" : "expired")),
  );
  const seconds = await crowd(60, (at) => board.grab(`second-${at}`, `t${at}`));
  expect(seconds.map(verdict)).toEqual(
    answers.map(({ status }) => (status === 200 ? "410 sold_out" : "201")),
  );
  await board.expectCleanAudit();
});

test("a release that races a submit leaves the task free, and nothing to review", async () => {
  const board = await aBoard(api, { items: tasks(40) });
  const orders = await crowd(40, (at) => board.reach("confirmed", `worker-${at}`, `t${at}`));

  const pairs = await crowd(40, async (at) => {
    const order = orders[at];
    const [submit, release] = await Promise.all([
      sleep(at % 3).then(() => board.work(order, "submit")),
      sleep(1).then(() => board.dispatch(order, "release")),
    ]);
    return { submit, release };
  });

  for (const { submit, release } of pairs) {
    expect(["200", "409 wrong_state"]).toContain(verdict(submit));
    expect(release.body.status).toBe("cancelled");
    expect(release.body.work.submissions).toHaveLength(submit.status === 200 ? 1 : 0);
  }
  expect(await api.all(`/campaigns/${board.id}/review-queue`)).toEqual([]);
  expect(await board.open()).toHaveLength(40);
  await board.expectCleanAudit();
});

test("of an approval and a release at once, one is carried out", async () => {
  const board = await aBoard(api, { items: tasks(20) });
  const orders = await crowd(20, (at) => board.reach("submitted", `worker-${at}`, `t${at}`));

  for (const [at, order] of orders.entries()) {
    const actions = at % 2 ? ["approve", "release"] : ["release", "approve"];
    const answers = await Promise.all(actions.map((action) => board.dispatch(order, action)));

    expect(tally(answers)).toEqual({ 200: 1, "409 wrong_state": 1 });
    expect((await board.latest(order)).status).toBe(successes(answers)[0].status);
  }
  await board.expectCleanAudit();
});

test("a withdrawal that races grabs leaves no holder", async () => {
  const board = await aBoard(api, { items: [task("a", { stock: 100 })] });
  await done(board.grab("first"));

  await crowd(60, (at) => (at === 30 ? done(board.withdraw()) : board.grab(`worker-${at}`)));

  expect(new Set((await board.orders()).map(({ status }) => status))).toEqual(
    new Set(["cancelled"]),
  );
  expect(await board.task()).toMatchObject({ total: 0, held: 0 });
  await board.expectCleanAudit();
});

test("in the closing instant, every bid that is answered yes counts, and no other", async () => {
  const board = await aBoard(api, { ...bidding(), items: [task("a", { price: 1000 })] });
  const early = await board.bid("early", 1000);
  const { endsAt } = (await board.task()).task;
  await advance({ seconds: secondsUntil(endsAt) - 0.3 });

  // Each is lower than the last, so a bid that was taken and not counted would have won.
  const racing = await crowd(120, async (at) => {
    await sleep(at * 5);
    return board.bid(`worker-${at}`, 999 - at);
  });
  await elapse(stack, 1);
  const answers = [early, ...racing, await board.bid("late", 1)];

  expect(Object.keys(tally(answers))).toEqual(["201", "409 closed"]);
  const taken = successes(answers).sort((first, second) => first.amount - second.amount);
  expect(taken.filter(({ createdAt }) => createdAt >= endsAt)).toEqual([]);
  expect((await done(board.admin("GET", "/items/a/bids"))).bids).toEqual(taken);
  expect(await board.holders()).toEqual([`${taken[0].userId} held ${taken[0].amount}`]);
  await board.expectCleanAudit();
});

test("awards that fall due together keep each bidder to the cap", async () => {
  const board = await aBoard(api, { ...bidding(), items: tasks(12), perUserLimit: 2 });
  await crowd(60, (at) => done(board.bid(`worker-${at % 5}`, 10 + (at % 5), `t${at % 12}`)));

  await elapse(stack, 100);

  const winners = (await board.orders()).map(({ userId }) => userId).sort();
  expect(winners).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4].map((at) => `worker-${at}`));
  await board.expectCleanAudit();
});

const submission = { note: null, picture: null };
const assignment = (userId, item = "a") => ["assignTask", { userId, item, key: item, digest: "" }];
const posting = (key) => [
  "addItems",
  { items: [{ ...defaultItemTerms, ...task(key), stock: 1, details: {} }] },
];

test.each([
  ["held", "acceptTask submitTask approveTask", "ok ok ok", "fulfilled"],
  ["held", "acceptTask wakeOrder", "ok wrong_state", "confirmed"],
  ["held", "cancelOrder releaseTask acceptTask", "ok wrong_state wrong_state", "cancelled"],
  ["confirmed", "submitTask releaseTask", "ok ok", "cancelled"],
  ["confirmed", "releaseTask submitTask", "ok wrong_state", "cancelled"],
  ["confirmed", "submitTask rejectTask submitTask", "ok ok ok", "submitted"],
  ["confirmed", "submitTask withdrawTask", "ok ok", "submitted"],
  ["submitted", "rejectTask submitTask", "ok ok", "submitted"],
  ["submitted", "rejectTask withdrawTask submitTask", "ok ok wrong_state", "cancelled"],
  ["submitted", "withdrawTask releaseTask", "ok ok", "cancelled"],
])("on %s work, one batch of %s answers %s", async (from, types, answers, to) => {
  const board = await aBoard(api);
  const order = await board.reach(from, "ann");
  const input = { ...submission, no: order.no, key: "a", by: "shopper" };

  const outcomes = await inOneBatch(stack, board, ...types.split(" ").map((type) => [type, input]));

  expect(outcomes.join(" ")).toBe(answers);
  expect((await board.latest(order)).status).toBe(to);
  await board.expectCleanAudit();
});

test("in one batch, a task is released, assigned to another and withdrawn", async () => {
  const board = await aBoard(api);
  const { no } = await board.reach("confirmed", "ann");

  const outcomes = await inOneBatch(
    stack,
    board,
    ["releaseTask", { no }],
    assignment("bob"),
    assignment("cat"),
    ["withdrawTask", { key: "a" }],
  );

  expect(outcomes).toEqual(["ok", "ok", "all_held", "ok"]);
  expect(await board.holders()).toEqual(["ann cancelled 100", "bob cancelled 100"]);
  await board.expectCleanAudit();
});

test("in one batch, a task is posted and assigned, within the cap", async () => {
  const board = await aBoard(api);

  const outcomes = await inOneBatch(
    stack,
    board,
    posting("b"),
    assignment("ann", "b"),
    assignment("ann", "a"),
  );

  expect(outcomes).toEqual(["ok", "ok", "limit_reached"]);
  expect(await board.open()).toEqual(["a"]);
  await board.expectCleanAudit();
});

test("in one batch, a draft's task is removed and posted again, and is listed once", async () => {
  const board = await aDraftBoard(api);

  const outcomes = await inOneBatch(stack, board, ["removeItem", { key: "a" }], posting("a"));

  expect(outcomes).toEqual(["ok", "ok"]);
  await board.expectCleanAudit();
  await done(board.admin("POST", "/publish"));
  await done(board.grab("ann"));
  expect(await board.open()).toEqual([]);
});
