import { afterAll, expect, test } from "vitest";
import { secrets, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { aBoard, aDraftBoard, bidding, done, elapse, task } from "../support/task-boards.ts";
import { workbook } from "../support/workbooks.ts";

const stack = await startStackWithMovableTime();
const { api, inSeconds } = stack;
afterAll(stack.stop);

const fieldsOf = ({ body }) => body.errors?.map(({ field }) => field);
const importInto = ({ id }, rawBody, query = "") =>
  api.send("POST", `/v1/admin/campaigns/${id}/import/items${query}`, {
    token: secrets.adminKey,
    rawBody,
    headers: { "content-type": "application/octet-stream" },
  });

test("a task posted on a running board is in the hall, with all but its private details", async () => {
  const board = await aBoard(api, { items: [] });
  const terms = { tags: ["van"], grabUntil: inSeconds(60), deadline: inSeconds(600) };

  await done(board.post(task("a", { ...terms, description: "A box", privateDetails: "Door 5" })));

  const [shown] = (await done(board.read("/items"))).data;
  expect(shown).toMatchObject({ name: "Task a", description: "A box", price: 100, available: 1 });
  expect(shown.task).toEqual({
    ...terms,
    phase: "open",
    appearsAt: expect.any(String),
    endsAt: terms.grabUntil,
    workSeconds: null,
  });
  expect(await done(board.read("/items/a"))).toEqual(shown);
});

test.each([
  ["stock", () => ({ stock: 1001 })],
  ["tags[0]", () => ({ tags: ["a,b"] })],
  ["tags[0]", () => ({ tags: [" van"] })],
  ["tags", () => ({ tags: [..."abcdefghijk"] })],
  ["grabUntil", () => ({ grabUntil: inSeconds(-1) })],
  ["deadline", () => ({ appearsAt: inSeconds(60), deadline: inSeconds(30) })],
  ["workSeconds", () => ({ workSeconds: 0 })],
  ["key", () => ({ key: "good" })],
])("a post with a bad %s adds none of its tasks", async (field, terms) => {
  const board = await aBoard(api, { items: [] });

  const answer = await board.post(task("good"), task("bad", terms()));

  expect([verdict(answer), fieldsOf(answer)]).toEqual([
    "400 invalid_request",
    [`items[1].${field}`],
  ]);
  expect(await board.open()).toEqual([]);
});

test("a post can be repeated after its times have passed, and revives nothing", async () => {
  const board = await aBoard(api, { items: [] });
  const tasks = [task("a", { grabUntil: inSeconds(10) }), task("b")];
  await done(board.post(...tasks));
  await done(board.withdraw("b"));
  await elapse(stack, 10);

  const { items, alreadyPosted } = await done(board.post(...tasks));

  expect(items.map((item) => item.task.phase)).toEqual(["ended", "withdrawn"]);
  expect(await board.open()).toEqual([]);
  expect(alreadyPosted).toEqual(["a", "b"]);
  expect((await done(board.post(task("b"), task("c")))).alreadyPosted).toEqual(["b"]);
});

test("a closed board takes a repeated post, and no new task", async () => {
  const board = await aBoard(api);
  await done(board.admin("POST", "/close"));

  expect(verdict(await board.post(task("a")))).toBe("201");
  expect(verdict(await board.post(task("a"), task("b")))).toBe("409 closed");
});

test("a task's fields are refused on a sale", async () => {
  const id = await api.sale();
  const items = [task("b", { stock: 1, privateDetails: "Door 5" })];

  expect((await api.admin("POST", `/campaigns/${id}/items`, { items })).status).toBe(400);
  expect((await api.admin("PATCH", `/campaigns/${id}/items/a`, { tags: ["a"] })).status).toBe(400);
});

test("a spreadsheet posts tasks, with its times in the board's zone", async () => {
  const board = await aBoard(api, { items: [] });
  const file = `编号,标题,报酬,名额,私密说明,标签,完成期限,完成时限分钟
    a,送件,18.5,2,五号门,冷链、货车,2999-01-01 08:00,30
    b,取件,0,,,,,`;

  expect((await done(importInto(board, file, "?dryRun=true"))).imported).toBe(2);
  expect(await board.open()).toEqual([]);
  expect((await done(importInto(board, file))).imported).toBe(2);

  expect(await board.task("a")).toMatchObject({
    name: "送件",
    price: 1850,
    total: 2,
    task: {
      privateDetails: "五号门",
      tags: ["冷链", "货车"],
      deadline: "2999-01-01T00:00:00.000Z",
      workSeconds: 1800,
    },
  });
  expect(await board.task("b")).toMatchObject({ total: 1, task: { tags: [], deadline: null } });
  await board.expectCleanAudit();
});

test("a workbook posts tasks too", async () => {
  const board = await aBoard(api, { items: [] });
  const rows = [
    ["task", "title", "reward"],
    ["x", "Fix a tap", 12],
  ];

  await done(importInto(board, workbook([{ name: "Tasks", rows }])));

  expect(await board.task("x")).toMatchObject({ name: "Fix a tap", price: 1200 });
});

test("a spreadsheet with bad rows names each, and posts nothing", async () => {
  const board = await aBoard(api);
  const file = `task,title,reward,tags,due
    good,Good,1,,
    a,Already there,1,,
    past,Overdue,1,,2001-01-01 08:00
    long,Long tag,1,${"x".repeat(33)},`;

  const answer = await importInto(board, file);

  expect(verdict(answer)).toBe("422 invalid_file");
  expect(answer.body.errors.map(({ row }) => row).sort()).toEqual([3, 4, 5]);
  expect(await board.open()).toEqual(["a"]);
});

test("a task is hidden until it appears, and is offered until its last time", async () => {
  const items = [task("a", { stock: 2, appearsAt: inSeconds(100), grabUntil: inSeconds(200) })];
  const board = await aBoard(api, { items, holdSeconds: 600 });
  expect((await done(board.read())).items).toEqual([]);
  expect(verdict(await board.read("/items/a"))).toBe("404 not_found");
  expect(verdict(await board.grab("ann"))).toBe("409 not_open");

  await elapse(stack, 100);
  expect(await board.open()).toEqual(["a"]);
  const order = await done(board.grab("ann"));

  await elapse(stack, 100);
  expect(verdict(await board.grab("bob"))).toBe("409 closed");
  await done(board.work(order, "accept"));
  await done(board.work(order, "cancel"));
  expect(await board.open()).toEqual([]);

  await done(board.edit("a", { grabUntil: null }));
  expect(await board.open()).toEqual(["a"]);
  await done(board.grab("bob"));
  await board.expectCleanAudit();
});

test("a task that is withdrawn before it appears stays hidden", async () => {
  const board = await aBoard(api, { items: [task("a", { appearsAt: inSeconds(100) })] });

  await done(board.withdraw());

  expect(verdict(await board.read("/items/a"))).toBe("404 not_found");
  await elapse(stack, 100);
  expect(await board.open()).toEqual([]);
});

test("a task that is shown early gets its whole head start, or its whole bidding", async () => {
  const items = [task("a", { appearsAt: inSeconds(5000) })];
  const rules = { mode: "priority", headStart: [{ minLevel: 1, seconds: 30 }] };
  const board = await aBoard(api, { items, rules });
  const auction = await aBoard(api, { items, ...bidding() });
  await elapse(stack, 1000);

  for (const each of [board, auction]) await done(each.edit("a", { appearsAt: null }));

  expect([await board.grab("ann"), await auction.bid("ann", 80)].map(verdict)).toEqual([
    "409 not_open",
    "201",
  ]);
});

test("bidding on a draft's task counts from publishing, however long it was a draft", async () => {
  const items = [task("a"), task("unwanted")];
  const board = await aDraftBoard(api, { ...bidding(), items, holdSeconds: 1000 });
  await elapse(stack, 5000);
  await done(board.admin("POST", "/publish"));
  await elapse(stack, 90);
  await done(board.bid("ann", 80));

  await elapse(stack, 10);

  expect(await board.holders()).toEqual(["ann held 80"]);
  expect(verdict(await board.bid("bob", 80, "unwanted"))).toBe("409 closed");
  // With no bid to set its timer, it may stay in the hall for up to ten minutes.
  await elapse(stack, 500);
  expect(await board.open()).toEqual([]);
});

test("a closing time that was set on a draft is when the award is made", async () => {
  const board = await aDraftBoard(api, bidding());
  await done(board.edit("a", { biddingEndsAt: inSeconds(20) }));
  await done(board.admin("POST", "/publish"));
  await done(board.bid("ann", 80));

  await elapse(stack, 20);

  expect(await board.holders()).toEqual(["ann held 80"]);
});

test("bidding ends by the last time to grab, which can be moved", async () => {
  const items = [task("a", { grabUntil: inSeconds(50) })];
  const board = await aBoard(api, { ...bidding(), items });
  await done(board.bid("ann", 80));
  expect(fieldsOf(await board.edit("a", { biddingEndsAt: inSeconds(70) }))).toEqual([
    "biddingEndsAt",
  ]);

  await done(board.edit("a", { grabUntil: inSeconds(80) }));

  await elapse(stack, 50);
  expect(await board.holders()).toEqual([]);
  await elapse(stack, 30);
  expect(await board.holders()).toEqual(["ann held 80"]);
});

test("a board with tasks keeps to or from bidding, and priority needs a head start", async () => {
  const [board, empty] = [await aBoard(api), await aBoard(api, { items: [] })];

  expect(verdict(await board.admin("PATCH", "", bidding()))).toBe("409 wrong_state");
  expect(verdict(await empty.admin("PATCH", "", bidding()))).toBe("200");
  expect(fieldsOf(await board.admin("PATCH", "", { rules: { mode: "priority" } }))).toEqual([
    "rules.headStart",
  ]);
});

test("a copy of a board has its rules and no tasks", async () => {
  const board = await aBoard(api, bidding());

  const copy = await done(board.admin("POST", "/copy"));

  expect(copy).toMatchObject({ ...bidding(), items: [], board: { openTasks: 0 } });
  await api.expectCleanAudit(copy.id);
});

test("a closed board takes no new task, and still answers a repeat", async () => {
  const board = await aBoard(api);
  await api.admin("POST", `/campaigns/${board.id}/close`);
  const post = (key) => api.admin("POST", `/campaigns/${board.id}/items`, { items: [task(key)] });

  expect([await post("a"), await post("new")].map(verdict)).toEqual(["201", "409 closed"]);
});

test("the sales of a board too large to list are refused", async () => {
  const board = await aBoard(api);
  await board.post(...Array.from({ length: 1000 }, (_, index) => task(`more-${index}`)));

  expect(verdict(await board.admin("GET", "/sales"))).toBe("413 too_large");
});

test("a last time to bid that is later than the round is when bidding closes", async () => {
  const grabUntil = inSeconds(500);
  const items = [task("a", { grabUntil }), task("b"), task("c"), task("d", { grabUntil })];
  const board = await aBoard(api, { ...bidding(), items, perUserLimit: null });
  await done(board.bid("ann", 80, "b"));
  await done(board.edit("b", { grabUntil }));
  await elapse(stack, 200);
  expect(await board.open()).toEqual(["d", "b", "a"]);

  await done(board.edit("c", { grabUntil }));
  // Without the time, it gets a whole round.
  await done(board.edit("d", { grabUntil: null }));

  for (const key of "abc") expect((await board.task(key)).task.endsAt).toBe(grabUntil);
  for (const key of "abcd") await done(board.bid("bob", 70, key));
  await elapse(stack, 300);
  for (const key of "abcd") expect(await board.holders(key)).toEqual(["bob held 70"]);
});
