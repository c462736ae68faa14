import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { tally, verdict } from "../support/api.ts";
import { fairnessSteps, people } from "../support/fairness.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { drawTerms, offerTerms } from "../support/promotions.ts";
import {
  aBoard,
  bidding,
  done,
  elapse,
  inOneBatch,
  task,
  workerToken,
} from "../support/task-boards.ts";
import { addReceiver, allowLoopback } from "../support/webhooks.ts";

const stack = await startStackWithMovableTime(allowLoopback);
const { api } = stack;
const steps = fairnessSteps(api);
afterAll(stack.stop);

const day = 86_400;
const tasks = (count) => people(count, "task").map((key) => task(key, { privateDetails: key }));

async function inTurn(count, act) {
  const answers = [];
  for (let index = 0; index < count; index++) answers.push(await act(index));
  return tally(answers);
}

describe("one person", () => {
  test.each([
    [{}, { 201: 1, "409 no_chances": 3 }],
    [{ chancesTotal: null }, { 201: 1, "409 no_chances": 3 }],
    [{ chancesTotal: 3 }, { 201: 3, "409 no_chances": 1 }],
    [{ chancesPerDay: null }, { 201: 4 }],
  ])("in a draw made with %j gets %j", async (rules, verdicts) => {
    const id = await api.sale(drawTerms({ rules }));

    expect(await inTurn(4, () => steps.draw(id, "ann"))).toEqual(verdicts);
  });

  test.each([
    [{}, { 201: 5, "409 limit_reached": 1 }],
    [{ bargainsPerUser: null, helpsPerDay: null }, { 201: 6 }],
  ])("starts and helps, in an offer made with %j, get %j", async (rules, verdicts) => {
    const id = await api.sale(offerTerms({ rules }));
    const helpAnother = async (index) =>
      steps.help(await done(steps.start(id, `owner-${index}`)), "ann");

    expect(await inTurn(6, () => steps.start(id, "ann"))).toEqual(verdicts);
    expect(await inTurn(6, helpAnother)).toEqual(verdicts);
  });

  test("bids for 50 tasks a day, and can still change those bids", async () => {
    const board = await aBoard(api, { items: tasks(51), ...bidding({ biddingSeconds: 9 * day }) });

    const verdicts = await inTurn(51, (index) => board.bid("ann", 50, `task-${index}`));

    expect(verdicts).toEqual({ 201: 50, "409 limit_reached": 1 });
    expect(verdict(await board.bid("ann", 40, "task-0"))).toBe("201");
    await stack.advance({ seconds: day });
    expect(verdict(await board.bid("ann", 40, "task-50"))).toBe("201");
    await board.expectCleanAudit();
  });

  test.each([
    ["giving back", {}, 3],
    ["letting lapse", {}, 3],
    ["giving back", { coolDown: null }, 5],
  ])("by %s, on a board made with %j, reads %i of 5 tasks", async (way, rules, count) => {
    const board = await aBoard(api, { items: tasks(5), rules });
    const read = [];

    for (const { key } of tasks(5)) {
      const { status, body: order } = await board.grab("ann", key);
      if (status !== 201) continue;
      const own = api.send("GET", `/v1/orders/${order.no}/task`, { token: workerToken("ann") });
      read.push((await done(own)).task.privateDetails);
      await (way === "giving back" ? done(board.work(order, "cancel")) : elapse(stack, 61));
    }

    expect(read).toEqual(people(count, "task"));
  });
});

test("the defaults are stated, and a board that changes to bidding gets that one too", async () => {
  const rulesOf = async (terms) =>
    (await done(api.admin("GET", `/campaigns/${await api.draft(terms)}`))).rules;
  const board = await aBoard(api, { items: [] });

  expect(await rulesOf(drawTerms({ rules: {} }))).toEqual({ chancesPerDay: 1 });
  expect(await rulesOf(offerTerms())).toMatchObject({ bargainsPerUser: 5, helpsPerDay: 5 });
  expect((await done(board.admin("PATCH", "", { rules: { mode: "bidding" } }))).rules).toEqual({
    mode: "bidding",
    coolDown: { drops: 3, withinSeconds: day, seconds: 6 * 3600 },
    staleSeconds: day,
    bidsPerDay: 50,
  });
});

describe("accepted work with no deadline", () => {
  const staleOn = async ({ id }) =>
    (await api.all(`/campaigns/${id}/stale-work`)).map(({ no }) => no);
  const signOf = async ({ id }) =>
    (await done(api.admin("GET", "/stale-work"))).data.filter(
      ({ campaignId }) => campaignId === id,
    );

  async function someStaleWork() {
    const board = await aBoard(api);
    const order = await board.reach("confirmed", "ann");
    await elapse(stack, day + 1);
    expect(await staleOn(board)).toEqual([order.no]);
    return { board, order };
  }

  test("is shown and announced once after a day, and stays with its worker", async () => {
    const receiver = await addReceiver(api, { events: ["task.stale"] }, onTestFinished);
    const board = await aBoard(api, { items: [task("a"), task("b", { workSeconds: 9 * day })] });
    const order = await board.reach("confirmed", "ann");
    await board.reach("confirmed", "bob", "b");
    await elapse(stack, day - 60);
    expect([await staleOn(board), await signOf(board)]).toEqual([[], []]);

    await elapse(stack, 61);
    await elapse(stack, 3 * day);

    expect(await staleOn(board)).toEqual([order.no]);
    expect(await signOf(board)).toEqual([{ campaignId: board.id, title: "A board", stale: 1 }]);
    await receiver.drained();
    expect(receiver.events()).toMatchObject([
      { data: { no: order.no, status: "confirmed", work: { staleSince: expect.any(String) } } },
    ]);
    await board.expectCleanAudit();
  });

  test.each([
    ["submitted", (board, order) => board.work(order, "submit")],
    ["given back", (board, order) => board.work(order, "cancel")],
    ["released", (board, order) => board.dispatch(order, "release")],
    ["withdrawn", (board) => board.withdraw()],
    ["extended", (board, order) => board.dispatch(order, "extend", { seconds: 600 })],
  ])("is no longer stale once it is %s", async (_, act) => {
    const { board, order } = await someStaleWork();

    await done(act(board, order));

    expect([await staleOn(board), await signOf(board)]).toEqual([[], []]);
    expect((await board.latest(order)).work).toMatchObject({ staleSince: null, deadline: null });
    await board.expectCleanAudit();
  });

  test("is stale again after an extension, or a day after it is sent back", async () => {
    const { board, order } = await someStaleWork();
    await done(board.dispatch(order, "extend", { seconds: 600 }));
    await elapse(stack, 601);
    expect(await staleOn(board)).toEqual([order.no]);

    await done(board.work(order, "submit"));
    await done(board.dispatch(order, "reject"));
    await elapse(stack, day - 60);
    expect(await staleOn(board)).toEqual([]);
    await elapse(stack, 61);
    expect(await staleOn(board)).toEqual([order.no]);
  });

  test("can be submitted in the batch that finds it stale", async () => {
    const board = await aBoard(api);
    const { no } = await board.reach("confirmed", "ann");
    await stack.advance({ seconds: day + 1 });

    const [, submitted] = await inOneBatch(
      stack,
      board,
      ["wakeOrder", { no }],
      ["submitTask", { no, note: null, picture: null }],
    );

    expect([submitted, await staleOn(board)]).toEqual(["ok", []]);
    await board.expectCleanAudit();
  });

  test("is watched once its task's deadline is removed, and not once the board says never", async () => {
    const items = [task("a", { deadline: stack.inSeconds(9 * day) })];
    const boards = [await aBoard(api, { items }), await aBoard(api)];
    const [order] = await Promise.all(boards.map((board) => board.reach("confirmed", "ann")));

    await done(boards[0].edit("a", { deadline: null }));
    await done(boards[1].admin("PATCH", "", { rules: { staleSeconds: null } }));
    await elapse(stack, day + 1);

    expect(await Promise.all(boards.map(staleOn))).toEqual([[order.no], []]);
  });
});
