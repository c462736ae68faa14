import { afterAll, expect, onTestFinished, test } from "vitest";
import { Api, secrets, tokenFor } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { watchLive } from "../support/sockets.ts";
import { aBoard, bidding, done, elapse, task, workerToken } from "../support/task-boards.ts";
import { addReceiver, allowLoopback, isSignedWith } from "../support/webhooks.ts";

const stack = await startStackWithMovableTime(allowLoopback);
afterAll(stack.stop);

// With two nodes, changes are made on one and heard on the other.
const api = new Api(stack.nodes[0].url);
const node = stack.nodes.at(-1);

test("webhooks tell of each step, with who earned what", async () => {
  const receiver = await addReceiver(api, {}, onTestFinished);
  const board = await aBoard(api, bidding());
  await done(board.bid("ann", 70));
  await done(board.bid("bob", 80));
  await elapse(stack, 100);
  await elapse(stack, 60);
  const order = (await board.history()).at(-1);
  await done(board.work(order, "accept"));
  await done(board.work(order, "submit", { note: "Done" }));
  const approved = await done(board.dispatch(order, "approve"));

  await receiver.drained();

  const events = receiver.events();
  expect(events.map(({ type, data }) => `${data.userId} ${type} ${data.amount}`).sort()).toEqual([
    "ann order.expired 70",
    "ann order.held 70",
    "bob order.confirmed 80",
    "bob order.fulfilled 80",
    "bob order.held 80",
    "bob order.submitted 80",
  ]);
  expect(events.find(({ type }) => type === "order.fulfilled").data).toEqual(approved);
  expect(receiver.requests.every((request) => isSignedWith(receiver.secret, request))).toBe(true);
});

test("a winner hears of the award on their socket, and a loser does not", async () => {
  const board = await aBoard(api, bidding());
  const winner = await watchLive(node, [board.id], workerToken("winner"));
  const loser = await watchLive(node, [board.id], workerToken("loser"));
  await done(board.bid("winner", 70));
  await done(board.bid("loser", 80));

  await elapse(stack, 100);

  const [{ no }] = await board.history();
  await expect.poll(() => winner.heard("order")).toMatchObject([{ no, status: "held" }]);
  await loser.flush();
  expect(loser.heard("order")).toEqual([]);
});

test("a holder hears when their task changes, and not when only its places do", async () => {
  const deadline = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const board = await aBoard(api, { items: [task("a", { deadline: deadline(1) })] });
  const order = await board.reach("confirmed", "dee");
  const live = await watchLive(node, [], workerToken("dee"));

  await done(board.edit("a", { stock: 2 }));
  expect((await board.latest(order)).work.taskChangedAt).toBeNull();
  const edit = { privateDetails: "Flat 9", deadline: deadline(2) };
  await done(board.edit("a", edit));

  await expect.poll(() => live.heard("order")).toMatchObject([{ no: order.no }]);
  expect((await board.latest(order)).work).toMatchObject({
    taskChangedAt: expect.any(String),
    deadline: edit.deadline,
  });
});

test("private details reach operators and the present holder, and go nowhere else", async () => {
  const privateDetails = "the-code-of-the-door";
  const receiver = await addReceiver(api, {}, onTestFinished);
  const board = await aBoard(api, { items: [task("a", { privateDetails })] });
  const live = await watchLive(node, [board.id], tokenFor("ann"));
  await done(board.post(task("b", { privateDetails })));
  await done(board.edit("b", { privateDetails: `${privateDetails} again` }));
  await done(
    api.send("POST", `/v1/admin/campaigns/${board.id}/import/items`, {
      token: secrets.adminKey,
      rawBody: `task,title,reward,private\nc,C,1,${privateDetails}`,
    }),
  );
  const read = (worker, path) => api.send("GET", path, { token: workerToken(worker) });
  const seenBy = async ({ no, userId }) =>
    (await done(read(userId, `/v1/orders/${no}/task`))).task.privateDetails;
  const boardAsHeard = () => live.heard("campaign").at(-1).campaign.board;
  await expect.poll(boardAsHeard).toMatchObject({ openTasks: 3 });

  const former = await board.reach("held", "ann");
  expect(await seenBy(former)).toBe(privateDetails);
  await elapse(stack, 60);
  const present = await board.reach("submitted", "bob");

  expect([await seenBy(former), await seenBy(present)]).toEqual([undefined, privateDetails]);
  expect((await read("ann", `/v1/orders/${present.no}/task`)).status).toBe(404);
  await done(board.dispatch(present, "approve"));
  expect(await seenBy(present)).toBeUndefined();
  expect((await board.task("c")).task.privateDetails).toBe(privateDetails);
  await expect.poll(boardAsHeard).toMatchObject({ openTasks: 2 });
  await expect.poll(() => live.heard("order")).toHaveLength(1);
  await receiver.drained();
  const elsewhere = {
    listing: await done(api.send("GET", "/v1/campaigns")),
    board: await done(board.read()),
    hall: await done(board.read("/items")),
    task: await done(board.read("/items/a")),
    refusal: (await board.grab("cat")).body,
    orders: [former, present, await done(read("ann", "/v1/orders"))],
    socket: ["campaign", "stock", "order"].map(live.heard),
    webhooks: receiver.events().filter(({ data }) => data.campaignId === board.id),
    log: await api.all("/log"),
    exports: await Promise.all(
      ["/orders.csv", "/earnings.csv", "/ledger"].map((path) => done(board.admin("GET", path))),
    ),
  };
  expect(elsewhere.hall.data).toHaveLength(2);
  expect(elsewhere.webhooks).toHaveLength(6);
  for (const [place, shown] of Object.entries(elsewhere))
    expect(JSON.stringify(shown), place).not.toContain(privateDetails);
});
