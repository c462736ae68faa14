import { afterAll, expect, test } from "vitest";
import { secrets, verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { inShanghai } from "../support/shorthand.ts";
import { aBoard, bidding, done, elapse, task, workerToken } from "../support/task-boards.ts";

const stack = await startStackWithMovableTime();
const { api, inSeconds } = stack;
afterAll(stack.stop);

const keysOf = ({ data }) => data.map(({ key }) => key);
const asWorker = (worker, path) => done(api.send("GET", path, { token: workerToken(worker) }));

/** Each page of a list, following its cursors. */
async function pagesOf(read) {
  const pages = [await done(read(""))];
  while (pages.at(-1).nextCursor)
    pages.push(await done(read(`&cursor=${pages.at(-1).nextCursor}`)));
  return pages;
}

test("a thousand tasks are posted at once, and a repeat adds only the keys that are new", async () => {
  const board = await aBoard(api, { items: [] });
  const tasks = Array.from({ length: 1000 }, (_, at) => task(`t${at}`, { tags: ["van"] }));
  expect((await done(board.post(...tasks))).items).toHaveLength(1000);
  await done(board.grab({ sub: "ann", tags: ["van"] }, "t0"));

  const again = await done(board.post(task("t0", { price: 1, stock: 9 }), task("T0")));

  expect(again.items).toMatchObject([
    { key: "t0", price: 100, total: 1, held: 1 },
    { key: "T0", total: 1, available: 1 },
  ]);
  expect(again.board.openTasks).toBe(1000);
  await board.expectCleanAudit();
});

test("the hall pages newest first, and a task that comes or goes shifts no page", async () => {
  const board = await aBoard(api, { items: [..."abcdefg"].map((key) => task(key)) });
  const first = await done(board.read("/items?limit=2"));
  await done(board.grab("ann", "f"));
  await done(board.grab("bob", "d"));
  await done(board.post(task("h")));

  const rest = await pagesOf((cursor) =>
    board.read(`/items?limit=2${cursor || `&cursor=${first.nextCursor}`}`),
  );

  expect([first, ...rest].map(keysOf)).toEqual([
    ["g", "f"],
    ["e", "c"],
    ["b", "a"],
  ]);
  const all = await pagesOf((cursor) => board.admin("GET", `/items?limit=5${cursor}`));
  expect(all.map(keysOf)).toEqual([[..."hgfed"], [..."cba"]]);
});

test("the hall's filter matches a tag exactly, whatever its characters", async () => {
  const tags = ["van", "Van", "vän", "v%", "冷链", "🚚".repeat(32)];
  const items = [...tags.map((tag, at) => task(`t${at}`, { tags: [tag] })), task("all", { tags })];
  const board = await aBoard(api, { items });
  const under = (tag) =>
    pagesOf((cursor) => board.read(`/items?limit=1&tag=${encodeURIComponent(tag)}${cursor}`));

  for (const [at, tag] of tags.entries()) {
    expect((await under(tag)).map(keysOf), tag).toEqual([["all"], [`t${at}`]]);
  }

  await done(board.edit("t0", { tags: ["bike"] }));
  await done(board.grab({ sub: "ann", tags }, "all"));
  await expect.poll(async () => (await under("van")).map(keysOf)).toEqual([[]]);
  expect((await under("bike")).map(keysOf)).toEqual([["t0"]]);
  await board.expectCleanAudit();
});

test("a task's history has each holder in turn, with their channel and device", async () => {
  const board = await aBoard(api, { items: [task("a"), task("b")] });
  const from = (channel, device) => ({
    headers: { "rushgate-channel": channel, "rushgate-device": device },
  });
  await done(board.grab("other", "b"));
  await done(board.grab({ sub: "zoe", name: "Zoë" }, "a", from("h5", "device-1")));
  await elapse(stack, 60);
  await done(board.work(await done(board.grab("yan", "a", from("app", "x".repeat(65)))), "cancel"));
  await elapse(stack, 1);
  await done(board.assign("abe"));

  const pages = await pagesOf((cursor) => board.admin("GET", `/items/a/history?limit=2${cursor}`));

  expect(pages.map(({ data }) => data)).toMatchObject([
    [
      {
        userId: "zoe",
        work: { way: "grab", name: "Zoë", channel: "h5", device: "device-1" },
        history: [{ status: "expired", by: "system" }],
      },
      {
        userId: "yan",
        work: { way: "grab", channel: "app", device: null },
        history: [{ status: "cancelled", by: "shopper" }],
      },
    ],
    [{ userId: "abe", status: "held", work: { way: "assigned", channel: null } }],
  ]);
});

test("workers whose ids nearly match, or are as long as can be, are kept apart", async () => {
  const workers = ["ann", "Ann", "ann ", "änn", "ann:", "🙂".repeat(128)];
  const board = await aBoard(api, { items: [task("a", { stock: 10 })] });

  const orders = await Promise.all(workers.map((worker) => board.reach("confirmed", worker)));
  await Promise.all(orders.slice(1).map((order) => done(board.work(order, "cancel"))));

  expect((await board.history()).map(({ userId }) => userId).sort()).toEqual(workers.toSorted());
  expect(verdict(await board.grab("ann"))).toBe("409 limit_reached");
  expect(verdict(await board.grab(workers.at(-1)))).toBe("403 not_eligible");
  await board.expectCleanAudit();
});

test("the review queue pages submitted work, and loses what is decided", async () => {
  const board = await aBoard(api, { items: [task("a", { stock: 9 })] });
  const orders = [];
  for (const worker of "abcdef") orders.push(await board.reach("submitted", worker));
  await board.reach("confirmed", "busy");
  for (const [at, action] of ["approve", "reject", "release"].entries())
    await done(board.dispatch(orders[at], action));

  const pages = await pagesOf((cursor) => board.admin("GET", `/review-queue?limit=2${cursor}`));

  expect(pages.map(({ data }) => data.map(({ userId }) => userId))).toEqual([["d", "e"], ["f"]]);
});

test("work can be sent back many times with the longest notes, and the last twenty are kept", async () => {
  const board = await aBoard(api);
  const order = await board.reach("confirmed", "ann");
  const note = "🙂".repeat(2000);

  for (let round = 1; round <= 21; round++) {
    await done(board.work(order, "submit", { note }));
    await done(board.dispatch(order, "reject", { reason: `${round}` }));
  }

  const { submissions } = (await board.latest(order)).work;
  expect(submissions).toHaveLength(20);
  expect(submissions.at(-1)).toMatchObject({ note, rejection: "21" });
});

test("earnings count approved tasks alone, at what was agreed, and the export matches", async () => {
  const items = [task("a"), task("b", { price: 250, name: "=1+1" }), task("c"), task("d")];
  const board = await aBoard(api, { items, title: "Deliveries", perUserLimit: null });
  const auction = await aBoard(api, { ...bidding(), currency: "EUR" });
  const earner = { sub: "earner", name: "Eve" };
  const first = await board.reach("submitted", earner, "a");
  await done(board.edit("a", { price: 999 }));
  await done(board.dispatch(first, "approve"));
  const second = await board.reach("fulfilled", earner, "b");
  await board.reach("submitted", earner, "c");
  await done(auction.bid(earner, 70));
  await elapse(stack, 100);
  const [won] = await auction.history();
  for (const action of ["accept", "submit"]) await done(auction.work(won, action));
  await done(auction.dispatch(won, "approve"));
  const { body: bought } = await api.confirm((await api.order(await api.sale(), "earner")).body);
  await done(api.admin("POST", `/orders/${bought.no}/fulfil`));

  const { boards } = await asWorker("earner", "/v1/earnings");

  expect(boards.toSorted((one, other) => other.amount - one.amount)).toEqual([
    { campaignId: board.id, title: "Deliveries", currency: "CNY", tasks: 2, amount: 350 },
    { campaignId: auction.id, title: "A board", currency: "EUR", tasks: 1, amount: 70 },
  ]);
  expect(await asWorker("idler", "/v1/earnings")).toEqual({ boards: [] });
  expect((await asWorker("earner", "/v1/orders?kind=tasks")).data).toHaveLength(4);
  const csv = await done(board.admin("GET", "/earnings.csv"));
  const approvedAt = async (order) => inShanghai((await board.latest(order)).history.at(-1).at);
  expect(csv.trim().split(/\r?\n/)).toEqual([
    "userId,name,contact,task,title,reward,rewardMinor,currency,approvedAt,no",
    `earner,Eve,,a,Task a,1.00,100,CNY,${await approvedAt(first)},${first.no}`,
    `earner,Eve,,b,'=1+1,2.50,250,CNY,${await approvedAt(second)},${second.no}`,
  ]);
});

test("a bidder pages through their own bids, and sees nobody else's", async () => {
  const board = await aBoard(api, { ...bidding(), items: [task("a"), task("b")] });
  for (const [amount, key] of [
    [90, "a"],
    [80, "b"],
    [70, "a"],
  ])
    await done(board.bid("ann", amount, key));
  await done(board.bid("bob", 1));
  const amounts = async (query) => {
    const path = `/v1/campaigns/${board.id}/bids?${query}`;
    const token = workerToken("ann");
    const pages = await pagesOf((cursor) => api.send("GET", path + cursor, { token }));
    return pages.map(({ data }) => data.map(({ amount }) => amount));
  };

  expect(await amounts("limit=2")).toEqual([[70, 80], [90]]);
  expect(await amounts("item=a")).toEqual([[70, 90]]);
});

test("tasks that change in one commit each keep their own details and timers", async () => {
  const later = [500, null, 700, null];
  const appearsAt = inSeconds(10);
  const items = later.map((seconds, at) =>
    task(`${at}`, {
      appearsAt,
      grabUntil: seconds && inSeconds(seconds),
      privateDetails: `'${at}`,
    }),
  );
  const board = await aBoard(api, { items });

  await elapse(stack, 10);
  expect(await board.open()).toEqual([..."3210"]);
  await elapse(stack, 500);

  expect(await board.open()).toEqual([..."321"]);
  expect((await board.task("2")).task.privateDetails).toBe("'2");
  await board.expectCleanAudit();
});

test("an assignment that is repeated with its key makes one order", async () => {
  const board = await aBoard(api, { items: [task("a"), task("b")], perUserLimit: null });
  const assign = (key) =>
    api.send("POST", `/v1/admin/campaigns/${board.id}/items/${key}/assign`, {
      token: secrets.adminKey,
      headers: { "idempotency-key": "once" },
      body: { userId: "ann" },
    });

  expect(await done(assign("a"))).toEqual(await done(assign("a")));
  expect(verdict(await assign("b"))).toBe("422 key_reused");
  expect(verdict(await board.grab("ann", "b", { key: "once" }))).toBe("201");
});
