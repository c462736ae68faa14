import { afterAll, describe, expect, test } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { buy } from "../support/shorthand.ts";
import { aBoard, bidding, done, elapse, task, workerToken } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime();
const { api, inSeconds } = stack;
afterAll(stack.stop);

const twoTasks = [task("a"), task("b")];

describe("first come", () => {
  test("places go to the first, and the rest learn whether one may come back", async () => {
    const board = await aBoard(api, { items: [task("a", { stock: 2, price: 0 })] });
    const orders = [await done(board.grab("ann")), await done(board.grab("bob"))];
    expect(orders).toMatchObject(Array(2).fill({ status: "held", amount: 0 }));
    expect(verdict(await board.grab("cat"))).toBe("410 all_held");

    for (const order of orders) await done(board.work(order, "accept"));

    expect(verdict(await board.grab("cat"))).toBe("410 sold_out");
  });

  test.each([
    ["two places", buy(["a", 2]), "400 invalid_request"],
    ["two tasks", buy(["a", 1], ["b", 1]), "400 invalid_request"],
    ["no such task", buy(["c", 1]), "400 invalid_request"],
    ["a reward that has changed", { expectedAmount: 120 }, "409 wrong_amount"],
  ])("a grab for %s takes nothing", async (_, body, expected) => {
    const items = [task("a", { stock: 5 }), task("b")];
    const board = await aBoard(api, { items, perUserLimit: null });

    expect(verdict(await api.order(board.id, "ann", body))).toBe(expected);
    expect(await board.orders()).toEqual([]);
  });

  test("a worker needs every tag of the task, to grab or to bid", async () => {
    const items = [task("a", { tags: ["van", "cold"] })];
    const [board, auction] = [
      await aBoard(api, { items }),
      await aBoard(api, { items, ...bidding() }),
    ];

    for (const attempt of [(worker) => board.grab(worker), (worker) => auction.bid(worker, 1)]) {
      for (const tags of [undefined, ["van"], ["van", "Cold"]]) {
        const { status, body } = await attempt({ sub: "ann", tags });
        expect([status, body.code, body.why]).toEqual([403, "not_eligible", "tags"]);
      }
      await done(attempt({ sub: "ann", tags: ["cold", "night", "van"] }));
    }
  });

  test("a board takes grabs or bids, and never both", async () => {
    const [board, auction] = [await aBoard(api), await aBoard(api, bidding())];

    expect(verdict(await board.bid("ann", 1))).toBe("409 wrong_state");
    expect(verdict(await auction.grab("ann"))).toBe("409 wrong_state");
  });
});

describe("priority", () => {
  const headStart = [
    { minLevel: 5, seconds: 30 },
    { minLevel: 2, seconds: 90 },
  ];
  const rules = { mode: "priority", headStart };

  test("each level waits for those above it, and is told until when", async () => {
    const board = await aBoard(api, { rules, items: [task("a", { stock: 9 })], holdSeconds: 600 });
    const grab = (level) => board.grab({ sub: `level-${level}`, level });
    const appearedAt = Date.parse((await board.task()).task.appearsAt);
    const waitOf = async (level) =>
      (Date.parse((await grab(level)).body.until) - appearedAt) / 1000;

    expect(verdict(await grab(5))).toBe("201");
    expect([await waitOf(4), await waitOf(2), await waitOf(1)]).toEqual([30, 30, 90]);
    await elapse(stack, 30);
    expect([await grab(2), await grab(undefined)].map(verdict)).toEqual(["201", "409 not_open"]);
    await elapse(stack, 60);
    expect(verdict(await grab(undefined))).toBe("201");
  });

  test("the head start counts from when the board opens, or the task appears", async () => {
    const items = [task("a"), task("b", { appearsAt: inSeconds(700) })];
    const board = await aBoard(api, { rules, items, opensAt: inSeconds(500) });

    await elapse(stack, 500);
    expect(verdict(await board.grab("ann", "a"))).toBe("409 not_open");
    await elapse(stack, 200);

    expect(verdict(await board.grab("ann", "b"))).toBe("409 not_open");
    expect(verdict(await board.grab("ann", "a"))).toBe("201");
  });
});

describe("bidding", () => {
  /** Bids are made in the order given. */
  async function anAuction(bids, terms = {}) {
    const board = await aBoard(api, { ...bidding(), ...terms });
    for (const [worker, amount, key] of bids) await done(board.bid(worker, amount, key));
    return board;
  }
  const three = [
    ["ann", 90],
    ["bob", 70],
    ["cat", 80],
  ];

  test("bids are sealed until the close, when the lowest wins at its own price", async () => {
    const board = await anAuction(three);
    const headers = { "rushgate-channel": "mp-weixin", "rushgate-device": "device-1" };
    await done(board.bid("dan", 61, "a", { headers }));
    await elapse(stack, 90);
    expect(await done(board.admin("GET", "/items/a/bids"))).toEqual({
      bidders: 4,
      sealed: true,
      bids: [],
    });
    expect(await board.history()).toEqual([]);

    await elapse(stack, 10);

    expect(await board.history()).toMatchObject([
      {
        userId: "dan",
        status: "held",
        amount: 61,
        work: { way: "bid", channel: "mp-weixin", device: "device-1" },
        notices: [{ type: "awarded" }],
      },
    ]);
    const { bids } = await done(board.admin("GET", "/items/a/bids"));
    expect(bids.map(({ amount }) => amount)).toEqual([61, 70, 80, 90]);
    expect(verdict(await board.bid("eve", 1))).toBe("409 closed");
  });

  test("only a person's latest bid counts, and of equal bids the earliest", async () => {
    const board = await anAuction([
      ["ann", 10],
      ["bob", 50],
      ["cat", 50],
      ["ann", 60],
      ["bob", 50],
    ]);

    await elapse(stack, 100);

    expect(await board.holders()).toEqual(["cat held 50"]);
  });

  test("the reward is the ceiling, and a bid can be made a thousand times", async () => {
    const board = await anAuction([]);
    await crowd(1000, (at) => done(board.bid("ann", at % 100)));

    expect(verdict(await board.bid("ann", 1))).toBe("409 limit_reached");
    for (const amount of [101, -1, 1.5])
      expect(verdict(await board.bid("bob", amount))).toBe("400 invalid_request");
    expect(verdict(await board.bid("bob", 1, "absent"))).toBe("404 not_found");
    expect(verdict(await board.bid("bob", 0))).toBe("201");
  });

  test("a lapse, a give-back and a release each pass it on, and then bidding starts again", async () => {
    const board = await anAuction(three);
    const holder = async () => (await board.history()).at(-1);
    await elapse(stack, 100);

    await elapse(stack, 60);
    await done(board.work(await holder(), "cancel"));
    await elapse(stack, 1);
    expect(await board.open()).toEqual([]);
    await done(board.dispatch(await holder(), "release"));
    await elapse(stack, 1);

    expect(await board.open()).toEqual(["a"]);
    expect((await board.bid("bob", 5)).body.why).toBe("dropped");
    await done(board.bid("dan", 100));
    await elapse(stack, 100);
    expect(await board.holders()).toEqual([
      "bob expired 70",
      "cat cancelled 80",
      "ann cancelled 90",
      "dan held 100",
    ]);
    await board.expectCleanAudit();
  });

  test("where dropping is forgiven, a bid still wins only once", async () => {
    const board = await anAuction([["ann", 70]], bidding({ regrab: true }));
    await elapse(stack, 100);
    await elapse(stack, 60);
    expect(await board.holders()).toEqual(["ann expired 70"]);

    await done(board.bid("ann", 75));
    await elapse(stack, 100);

    expect(await board.holders()).toEqual(["ann expired 70", "ann held 75"]);
  });

  test("several places go to the lowest bids, each at its own price", async () => {
    const board = await anAuction(three, { items: [task("a", { stock: 2 })] });

    await elapse(stack, 100);

    expect((await board.holders()).sort()).toEqual(["bob held 70", "cat held 80"]);
    await done(board.edit("a", { stock: 3 }));
    await elapse(stack, 1);
    expect((await board.holders()).at(-1)).toBe("ann held 90");
    await board.expectCleanAudit();
  });

  test("the award passes over whoever is then at their cap, or cooling down", async () => {
    const coolDown = { drops: 1, withinSeconds: 600, seconds: 600 };
    const items = [task("a"), task("b", { stock: 2 })];
    const board = await anAuction(three, { ...bidding({ coolDown }), items, holdSeconds: 600 });
    await done(board.assign("bob", "b"));
    const dropped = await done(board.assign("cat", "b"));
    for (const action of ["accept", "cancel"]) await done(board.work(dropped, action));

    await elapse(stack, 100);

    expect(await board.holders()).toEqual(["ann held 90"]);
  });

  test("someone at their cap may bid, and wins if they are free by the close", async () => {
    const board = await anAuction([], { items: twoTasks });
    const other = await done(board.assign("ann", "b"));
    await done(board.bid("ann", 50));
    await done(board.dispatch(other, "release"));

    await elapse(stack, 100);

    expect(await board.holders()).toEqual(["ann held 50"]);
  });

  test("a task whose only bidder is at their cap goes round until they are free", async () => {
    const board = await anAuction([["ann", 50]], { items: twoTasks, holdSeconds: 600 });
    const other = await done(board.assign("ann", "b"));
    await elapse(stack, 100);
    expect([await board.holders(), await board.open()]).toEqual([[], ["a"]]);

    await done(board.dispatch(other, "release"));
    await elapse(stack, 100);

    expect(await board.holders()).toEqual(["ann held 50"]);
  });

  test("a pause does not use up a round, and one that nobody wanted is listed as left over", async () => {
    const board = await anAuction([]);
    const leftOver = async () =>
      (await api.admin("GET", `/campaigns/${board.id}/items?only=left_over`)).body.data.map(
        ({ key }) => key,
      );
    await api.admin("POST", `/campaigns/${board.id}/pause`);
    await elapse(stack, 100);
    await api.admin("POST", `/campaigns/${board.id}/publish`);
    expect([await board.open(), await leftOver()]).toEqual([["a"], []]);

    await elapse(stack, 100);

    expect([await board.open(), await leftOver()]).toEqual([[], ["a"]]);
    await api.expectCleanAudit(board.id);
  });

  test("if every bidder is passed over, their bids stand in another round", async () => {
    const board = await anAuction([["ann", 50]], { items: twoTasks, holdSeconds: 600 });
    const other = await done(board.assign("ann", "b"));
    await elapse(stack, 100);
    expect([await board.holders(), await board.open()]).toEqual([[], ["a"]]);

    await done(board.dispatch(other, "release"));
    await elapse(stack, 100);

    expect(await board.holders()).toEqual(["ann held 50"]);
  });

  test("a round with no bids that ends while the board is paused starts again", async () => {
    const board = await anAuction([]);
    await done(board.admin("POST", "/pause"));
    await elapse(stack, 100);

    await done(board.admin("POST", "/publish"));

    expect(verdict(await board.bid("ann", 50))).toBe("201");
  });

  test("a bidder sees what may still come of each bid", async () => {
    const board = await anAuction([["cat", 85], ...three]);
    const bidsOf = async (worker, query = "") =>
      done(
        api.send("GET", `/v1/campaigns/${board.id}/bids${query}`, { token: workerToken(worker) }),
      );
    const statuses = () =>
      Promise.all(three.map(async ([worker]) => (await bidsOf(worker)).data[0].status));
    expect(await statuses()).toEqual(["open", "open", "open"]);
    const { nextCursor } = await bidsOf("cat", "?limit=1");
    expect((await bidsOf("cat", `?cursor=${nextCursor}`)).data).toMatchObject([
      { amount: 85, status: "replaced" },
    ]);

    await done(board.edit("a", { price: 80 }));
    await elapse(stack, 100);

    expect(await statuses()).toEqual(["over_reward", "won", "standby"]);
    expect((await bidsOf("ann")).data).toMatchObject([{ taskName: "Task a", reward: 80 }]);
    const [order] = await board.history();
    for (const action of ["accept", "submit"]) await done(board.work(order, action));
    await done(board.dispatch(order, "approve"));
    expect(await statuses()).toEqual(["ended", "won", "ended"]);
  });

  test("a bid above a reward that has since been lowered does not win", async () => {
    const board = await anAuction(three);
    await done(board.edit("a", { price: 60 }));

    await elapse(stack, 100);

    expect(await board.holders()).toEqual([]);
  });

  test("a round with no bids ends the task, until the dispatcher reopens or assigns it", async () => {
    const board = await anAuction([], { items: twoTasks });
    await elapse(stack, 100);
    expect([(await board.task()).task.phase, await board.open()]).toEqual(["ended", []]);
    const leftOver = async () =>
      (await done(board.admin("GET", "/items?only=left_over"))).data.map(({ key }) => key);
    expect(await leftOver()).toEqual(["b", "a"]);

    await done(board.edit("a", { biddingEndsAt: inSeconds(30) }));
    await done(board.bid("ann", 80));
    await done(board.assign("bob", "b"));
    expect(await leftOver()).toEqual([]);
    await elapse(stack, 30);

    expect([await board.holders("a"), await board.holders("b")]).toEqual([
      ["ann held 80"],
      ["bob held 100"],
    ]);
  });

  test("once there is a bid, only a change to the task itself moves its close", async () => {
    const board = await anAuction(
      [
        ["ann", 80, "a"],
        ["bob", 80, "b"],
      ],
      { items: twoTasks },
    );
    await done(board.admin("PATCH", "", { rules: { biddingSeconds: 1000 } }));
    await done(board.edit("b", { biddingEndsAt: inSeconds(150) }));

    await elapse(stack, 100);
    expect([await board.holders("a"), await board.holders("b")]).toEqual([["ann held 80"], []]);
    await elapse(stack, 50);

    expect(await board.holders("b")).toEqual(["bob held 80"]);
  });

  test.each([
    ["/pause", "409 paused", ["bob held 70"]],
    ["/close", "409 closed", []],
    ["/items/a/withdraw", "410 sold_out", []],
  ])("after %s, a bid gets %s and the award is %j", async (path, refusal, holders) => {
    const board = await anAuction(three);
    await done(board.admin("POST", path, {}));
    expect(verdict(await board.bid("dan", 1))).toBe(refusal);

    await elapse(stack, 100);

    expect(await board.holders()).toEqual(holders);
    await board.expectCleanAudit();
  });
});
