import { afterAll, describe, expect, test } from "vitest";
import { crowd, secrets, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { pictureFiles } from "../support/pictures.ts";
import { aBoard, done, elapse, inOneBatch, task, workerToken } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime();
const { api, inSeconds } = stack;
afterAll(stack.stop);

const tasks = (keys) => [...keys].map((key) => task(key));
const timed = { items: [task("a", { workSeconds: 600 })] };
const secondsAllowed = ({ work, history }) =>
  (Date.parse(work.deadline) - Date.parse(history.at(-1).at)) / 1000;
const upload = ({ no, userId }, rawBody = pictureFiles["image/png"]) =>
  api.send("POST", `/v1/orders/${no}/pictures`, { token: workerToken(userId), rawBody });

describe("the holder", () => {
  test("accepts, submits a note and a picture, is sent back, and is approved", async () => {
    const board = await aBoard(api);
    const order = await board.reach("confirmed", "ann");
    const { id: picture } = await done(upload(order));
    await done(board.work(order, "submit", { note: "At the door", picture }));
    const sentBack = await done(board.dispatch(order, "reject", { reason: "Wrong door" }));
    expect(sentBack).toMatchObject({ status: "confirmed", notices: [{ type: "sent_back" }] });
    await done(board.work(order, "submit"));

    const { history, work } = await done(board.dispatch(order, "approve"));

    expect(history.map(({ status }) => status).join(" ")).toBe(
      "confirmed submitted confirmed submitted fulfilled",
    );
    expect(work.submissions).toMatchObject([
      { note: "At the door", picture, rejection: "Wrong door" },
      { note: null, picture: null, rejection: null },
    ]);
    expect(await board.task()).toMatchObject({ available: 0, held: 0, sold: 1 });
    await board.expectCleanAudit();
  });

  test("can upload only a picture, and only while working", async () => {
    const board = await aBoard(api);
    const order = await board.reach("held", "ann");
    expect(verdict(await upload(order))).toBe("409 wrong_state");
    await done(board.work(order, "accept"));

    expect((await upload(order, "<svg></svg>")).status).toBe(400);
    expect((await upload(order, Buffer.alloc(2 ** 21 + 1))).status).toBe(413);
    const { id } = await done(upload(order));
    const absent = (id[0] === "a" ? "b" : "a") + id.slice(1);
    expect((await board.work(order, "submit", { picture: absent })).status).toBe(400);
  });

  test("is the only worker who can act on the order", async () => {
    const board = await aBoard(api);
    const order = await board.reach("confirmed", "ann");
    const asBob = { ...order, userId: "bob" };

    for (const action of ["accept", "submit", "cancel"])
      expect(verdict(await board.work(asBob, action)), action).toBe("404 not_found");
    expect(verdict(await upload(asBob))).toBe("404 not_found");
    expect(await board.latest(order)).toMatchObject(order);
  });
});

describe("what an order's status allows", () => {
  const ofWorker = ["accept", "submit", "cancel"];
  const bodies = {
    approve: {},
    reject: {},
    release: {},
    extend: { seconds: 1 },
    confirm: { reference: "r", amount: 100 },
    fulfil: {},
    refund: {},
  };

  test.each([
    ["held", "accept cancel release extend"],
    ["confirmed", "submit cancel release extend"],
    ["submitted", "approve reject release"],
    ["fulfilled", ""],
  ])("%s: only [%s]", async (status, allowed) => {
    const actions = [...ofWorker, ...Object.keys(bodies)];
    const board = await aBoard(api, { items: [task("a", { stock: 20, workSeconds: 600 })] });

    for (const action of actions) {
      const order = await board.reach(status, action);
      const answer = await (ofWorker.includes(action)
        ? board.work(order, action)
        : board.dispatch(order, action, bodies[action]));
      expect(verdict(answer), action).toBe(allowed.includes(action) ? "200" : "409 wrong_state");
    }
    await board.expectCleanAudit();
  });

  test("an order in a sale is no task", async () => {
    const board = await aBoard(api);
    const { body: order } = await api.order(await api.sale(), "ann");

    expect(verdict(await board.work(order, "accept"))).toBe("409 wrong_state");
    expect(verdict(await board.dispatch(order, "release"))).toBe("409 wrong_state");
  });

  test.each(["pause", "close"])("after a %s, work in hand goes on", async (change) => {
    const board = await aBoard(api, { items: tasks("ab") });
    const order = await board.reach("held", "ann");

    await done(board.admin("POST", `/${change}`));

    expect(verdict(await board.grab("bob", "b"))).toBe(`409 ${change}d`);
    for (const action of ["accept", "submit"]) await done(board.work(order, action));
    await done(board.dispatch(order, "approve"));
  });
});

describe("a task that is lost", () => {
  test.each([
    ["a lapse", "held", "expired", () => elapse(stack, 60)],
    ["a missed deadline", "confirmed", "expired", () => elapse(stack, 600)],
    ["a give-back", "confirmed", "cancelled", (board, order) => board.work(order, "cancel")],
    ["a release", "submitted", "cancelled", (board, order) => board.dispatch(order, "release")],
  ])("by %s is in the pool, and its old order cannot touch the next", async (_, from, to, lose) => {
    const board = await aBoard(api, timed);
    const old = await done(board.grab("ann", "a", { key: "first" }));
    if (from !== "held") await done(board.work(old, "accept"));
    if (from === "submitted") await done(board.work(old, "submit"));

    await lose(board, old);

    expect(await board.open()).toEqual(["a"]);
    expect((await board.grab("ann")).body).toMatchObject({ code: "not_eligible", why: "dropped" });
    const next = await board.reach("confirmed", "bob");
    const stale = [
      ...["accept", "submit", "cancel"].map((action) => board.work(old, action)),
      ...["approve", "reject", "release", "cancel"].map((action) => board.dispatch(old, action)),
      board.dispatch(old, "extend", { seconds: 5 }),
    ];
    expect((await Promise.all(stale)).map(verdict)).toEqual(Array(8).fill("409 wrong_state"));
    expect(await inOneBatch(stack, board, ["wakeOrder", old])).toEqual(["wrong_state"]);
    expect(await done(board.grab("ann", "a", { key: "first" }))).toMatchObject({
      no: old.no,
      status: to,
    });
    expect(await board.latest(next)).toMatchObject(next);
    await board.expectCleanAudit();
  });

  test("can be taken again where the board allows, and the first hold's end passes it by", async () => {
    const board = await aBoard(api, { rules: { regrab: true } });
    await done(board.work(await board.reach("held", "ann"), "cancel"));
    await elapse(stack, 40);
    await done(board.grab("ann"));

    await elapse(stack, 40);

    expect(await board.holders()).toEqual(["ann cancelled 100", "ann held 100"]);
  });
});

describe("the deadline", () => {
  test("is the earlier of the task's own and the time allowed from accepting", async () => {
    const deadline = inSeconds(300);
    const items = [
      task("a", { deadline, workSeconds: 100 }),
      task("b", { deadline, workSeconds: 900 }),
      task("c"),
    ];
    const board = await aBoard(api, { items });

    expect(secondsAllowed(await board.reach("confirmed", "ann", "a"))).toBe(100);
    expect((await board.reach("confirmed", "bob", "b")).work.deadline).toBe(deadline);
    expect((await board.reach("confirmed", "cat", "c")).work.deadline).toBeNull();
    await elapse(stack, 300);
    expect(await board.open()).toEqual(["b", "a"]);
  });

  test("that is moved later on the task moves for its holder too", async () => {
    const board = await aBoard(api, { items: [task("a", { deadline: inSeconds(300) })] });
    await board.reach("confirmed", "ann");

    await done(board.edit("a", { deadline: inSeconds(900) }));

    await elapse(stack, 400);
    expect(await board.holders()).toEqual(["ann confirmed 100"]);
    await elapse(stack, 600);
    expect(await board.open()).toEqual(["a"]);
  });

  test("of an overdue task is as far off as it first was", async () => {
    const board = await aBoard(api, { items: [task("a", { deadline: inSeconds(300) })] });
    const { appearsAt, deadline } = (await board.task()).task;
    await elapse(stack, 1000);

    const order = await board.reach("confirmed", "ann");

    expect(secondsAllowed(order)).toBe((Date.parse(deadline) - Date.parse(appearsAt)) / 1000);
  });

  test("moves later with the task's, and never earlier", async () => {
    const board = await aBoard(api, { items: [task("a", { deadline: inSeconds(300) })] });
    const order = await board.reach("confirmed", "ann");
    const deadline = inSeconds(500);

    await done(board.edit("a", { deadline }));
    await done(board.edit("a", { deadline: inSeconds(100) }));

    await elapse(stack, 400);
    expect(await board.latest(order)).toMatchObject({ status: "confirmed", work: { deadline } });
    await elapse(stack, 100);
    expect(await board.holders()).toEqual(["ann expired 100"]);
  });

  test("moves with the task's no further than the time allowed from accepting", async () => {
    const items = [task("a", { deadline: inSeconds(300), workSeconds: 600 })];
    const board = await aBoard(api, { items });
    const order = await board.reach("confirmed", "ann");

    await done(board.edit("a", { deadline: inSeconds(5000) }));

    expect(secondsAllowed(await board.latest(order))).toBe(600);
  });

  test("stands still during review, and leaves at least a hold's length", async () => {
    const board = await aBoard(api, timed);
    const order = await board.reach("confirmed", "ann");
    await elapse(stack, 100);
    const left = secondsAllowed(await done(board.work(order, "submit")));
    await elapse(stack, 5000);
    expect(secondsAllowed(await done(board.dispatch(order, "reject")))).toBe(left);

    await elapse(stack, left - 20);
    await done(board.work(order, "submit"));
    expect(secondsAllowed(await done(board.dispatch(order, "reject")))).toBe(60);
    await elapse(stack, 60);

    expect(await board.holders()).toEqual(["ann expired 100"]);
  });

  test("refuses a late submit even before the timer has run", async () => {
    const board = await aBoard(api, timed);
    const order = await board.reach("confirmed", "ann");

    await stack.advance({ seconds: 600 });

    expect(verdict(await board.work(order, "submit"))).toBe("409 wrong_state");
  });

  test("of a long hold comes after a reminder, which ends nothing", async () => {
    const board = await aBoard(api, { holdSeconds: 3600 });
    const order = await board.reach("held", "ann");

    await elapse(stack, 3100);

    expect(await done(board.work(order, "accept"))).toMatchObject({
      notices: [{ type: "hold_ending" }],
    });
  });
});

describe("the dispatcher", () => {
  test("extends a hold, and then a deadline", async () => {
    const board = await aBoard(api, timed);
    const order = await board.reach("held", "ann");

    const { holdUntil } = await done(board.dispatch(order, "extend", { seconds: 100 }));
    expect(Date.parse(holdUntil) - Date.parse(order.holdUntil)).toBe(100_000);
    await elapse(stack, 120);
    await done(board.work(order, "accept"));
    expect(secondsAllowed(await done(board.dispatch(order, "extend", { seconds: 100 })))).toBe(700);

    await elapse(stack, 650);
    expect(await board.holders()).toEqual(["ann confirmed 100"]);
    await elapse(stack, 50);
    expect(await board.holders()).toEqual(["ann expired 100"]);
  });

  test("assigns past tags and drops, but not past the cap or the places", async () => {
    const board = await aBoard(api, { items: [task("a", { tags: ["van"] }), task("b")] });
    const first = await done(board.assign("ann"));
    expect(first).toMatchObject({ status: "held", notices: [{ type: "awarded" }] });
    expect(verdict(await board.assign("bob"))).toBe("410 all_held");
    expect(verdict(await board.assign("ann", "b"))).toBe("409 limit_reached");
    expect(verdict(await board.assign("bob", "absent"))).toBe("404 not_found");

    const released = await done(board.dispatch(first, "release", { reason: "No answer" }));

    expect(released.work.releaseReason).toBe("No answer");
    expect(verdict(await board.assign("ann"))).toBe("201");
    await done(board.admin("POST", "/close"));
    expect(verdict(await board.assign("bob", "b"))).toBe("409 wrong_state");
  });

  test("withdraws a task from all who have not submitted, and no place comes back", async () => {
    const board = await aBoard(api, { items: [task("a", { stock: 9 }), task("b")] });
    const orders = [];
    for (const status of ["held", "confirmed", "submitted", "submitted", "fulfilled"])
      orders.push(await board.reach(status, `worker-${orders.length}`));

    const withdrawn = await done(board.withdraw("a", { reason: "Called off" }));

    expect(withdrawn).toMatchObject({ total: 3, available: 0, task: { phase: "withdrawn" } });
    expect(await Promise.all(orders.map((order) => board.latest(order)))).toMatchObject([
      ...Array(2).fill({ status: "cancelled", work: { releaseReason: "Called off" } }),
      ...orders.slice(2),
    ]);
    await done(board.dispatch(orders[2], "approve"));
    await done(board.dispatch(orders[3], "release"));
    expect(await board.task()).toMatchObject({ total: 2, available: 0 });
    expect(verdict(await board.grab("ann"))).toBe("410 sold_out");
    expect(verdict(await board.assign("ann"))).toBe("410 sold_out");
    expect(verdict(await board.edit("a", { stock: 5 }))).toBe("409 wrong_state");
    expect(verdict(await board.grab("worker-1", "b"))).toBe("201");
    await board.expectCleanAudit();
  });

  test("cannot take away a place that is held by lowering their number", async () => {
    const board = await aBoard(api, { items: [task("a", { stock: 3 })] });
    await Promise.all([board.reach("held", "ann"), board.reach("submitted", "bob")]);

    expect(verdict(await board.edit("a", { stock: 1 }))).toBe("409 stock_in_use");
    await done(board.edit("a", { stock: 2 }));

    expect(await board.open()).toEqual([]);
  });
});

describe("a board's limits", () => {
  test("the cap counts unfinished tasks, and nobody does one task twice", async () => {
    const items = [task("a", { stock: 2 }), ...tasks("bcd")];
    const board = await aBoard(api, { items, perUserLimit: 3, rules: { regrab: true } });
    const submitted = await board.reach("submitted", "ann", "a");
    await board.reach("confirmed", "ann", "b");
    await board.reach("held", "ann", "c");
    expect(verdict(await board.grab("ann", "d"))).toBe("409 limit_reached");

    await done(board.dispatch(submitted, "approve"));

    expect(verdict(await board.grab("ann", "a"))).toBe("409 limit_reached");
    expect(verdict(await board.grab("ann", "d"))).toBe("201");
  });

  const rules = { coolDown: { drops: 3, withinSeconds: 1000, seconds: 300 } };

  test("a give-back, a lapse and a missed deadline add up to a cool-down, which ends", async () => {
    const items = [...tasks("abd"), task("c", { workSeconds: 10 })];
    const board = await aBoard(api, { items, rules });
    await done(board.work(await board.reach("held", "ann", "a"), "cancel"));
    await board.reach("held", "ann", "b");
    await elapse(stack, 60);
    const missed = await board.reach("confirmed", "ann", "c");
    await elapse(stack, 10);

    const { body } = await board.grab("ann", "d");

    const missedAt = Date.parse((await board.latest(missed)).history.at(-1).at);
    expect([body.why, Date.parse(body.until)]).toEqual(["cool_down", missedAt + 300_000]);
    await elapse(stack, 300);
    await done(board.work(await board.reach("held", "ann", "d"), "cancel"));
    await done(board.post(task("e")));
    expect(verdict(await board.grab("ann", "e")), "the count starts again").toBe("201");
  });

  test("old drops, releases, withdrawals and unwanted assignments do not add up to one", async () => {
    const board = await aBoard(api, { items: tasks("abcdef"), rules });
    const giveBack = async (key) =>
      done(board.work(await board.reach("held", "ann", key), "cancel"));
    await giveBack("a");
    await elapse(stack, 1001);
    await giveBack("b");
    await giveBack("c");
    await done(board.dispatch(await board.reach("held", "ann", "d"), "release"));
    await board.reach("held", "ann", "e");
    await done(board.withdraw("e"));
    await done(board.work(await done(board.assign("ann", "a")), "cancel"));

    expect(verdict(await board.grab("ann", "f"))).toBe("201");
  });
});

test("a holder is told when the task is taken from them, and not when they give it back", async () => {
  const board = await aBoard(api, { items: tasks("abcd"), perUserLimit: null });
  const orders = [];
  for (const key of "abcd") orders.push(await board.reach("confirmed", "ann", key));

  await done(board.dispatch(orders[0], "release"));
  await done(board.dispatch(orders[1], "cancel"));
  await done(board.withdraw("c"));
  await done(board.work(orders[3], "cancel"));

  const latest = await Promise.all(orders.map((order) => board.latest(order)));
  expect(latest.map(({ notices }) => notices.map(({ type }) => type))).toEqual([
    ["released"],
    ["released"],
    ["released"],
    [],
  ]);
});

test("time is extended and logged once under one key", async () => {
  const board = await aBoard(api, timed);
  const order = await board.reach("confirmed", "ann");
  const extend = (key, seconds = 60) =>
    api.send("POST", `/v1/admin/orders/${order.no}/extend`, {
      token: secrets.adminKey,
      headers: { "idempotency-key": key },
      body: { seconds },
    });

  const answers = await crowd(4, () => done(extend("first")));

  expect(answers.map(secondsAllowed)).toEqual([660, 660, 660, 660]);
  expect(verdict(await extend("first", 61))).toBe("422 key_reused");
  expect(secondsAllowed(await done(extend("second")))).toBe(720);
  expect(secondsAllowed(await done(extend("first")))).toBe(720);
  expect((await done(api.admin("GET", `/log?target=${order.no}`))).data).toHaveLength(2);
});
