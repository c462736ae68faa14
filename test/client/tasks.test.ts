import { afterAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { standardSocket } from "../../src/client/index.ts";
import { aClient, answerPending, codeOf, loseAnswer, loseRequest } from "../support/clients.ts";
import { pictureFiles } from "../support/pictures.ts";
import { startStack } from "../support/stack.ts";
import { aBoard, aDraftBoard, bidding, done, task, workerToken } from "../support/task-boards.ts";

const { api, nodes, stop } = await startStack();
afterAll(stop);

const aWorker = (userId, options) =>
  aClient(nodes[0], {
    token: workerToken(userId),
    openSocket: standardSocket(WebSocket),
    ...options,
  });

function watchHall({ client }, board, options = {}) {
  const results = [];
  const watch = client.watchHall(board.id, options, (result) => results.push(result));
  onTestFinished(() => watch.stop());
  const hall = () => results.at(-1)?.data;
  return { watch, results, hall, keys: () => hall()?.tasks.map(({ key }) => key) };
}

test("grabTask wins once through a lost answer, and tells the channel and device", async () => {
  const board = await aBoard(api);
  const { client, wire } = aWorker("ann", { channel: "h5" });
  wire.next(loseAnswer, answerPending);

  const { data: order } = await client.grabTask(board.id, task("a"));

  expect(wire.keys()).toEqual(Array(3).fill(wire.keys()[0]));
  const device = wire.requests[0].headers["rushgate-device"];
  expect(await board.history()).toMatchObject([{ no: order.no, work: { channel: "h5", device } }]);
  expect(codeOf(await aWorker("bob").client.grabTask(board.id, task("a")))).toBe("all_held");
});

test("two taps on one task are one grab, and taps on two tasks are two", async () => {
  const board = await aBoard(api, { items: [task("a"), task("b")], perUserLimit: 5 });
  const { client } = aWorker("ann");

  const results = await Promise.all([..."aab"].map((key) => client.grabTask(board.id, task(key))));

  expect(results.map(codeOf)).toEqual(["ok", "ok", "ok"]);
  expect(results[1].data.no).toBe(results[0].data.no);
  expect(await board.orders()).toHaveLength(2);
});

test("grabTask takes nothing if the reward is not the one that was shown", async () => {
  const board = await aBoard(api);
  await done(board.edit("a", { price: 1 }));

  expect(codeOf(await aWorker("ann").client.grabTask(board.id, task("a")))).toBe("wrong_amount");
});

test("placeBid bids once through a lost answer and a 202, and a change is another bid", async () => {
  const key = "送件 #1/2?";
  const board = await aBoard(api, { ...bidding(), items: [task(key)] });
  const { client, wire } = aWorker("ann");
  wire.next(loseAnswer, answerPending);

  expect((await client.placeBid(board.id, key, 80)).data).toMatchObject({ item: key, amount: 80 });
  expect(codeOf(await client.placeBid(board.id, key, 70))).toBe("ok");
  expect(codeOf(await client.placeBid(board.id, key, 101))).toBe("invalid_request");

  const token = workerToken("ann");
  const { data } = await done(api.send("GET", `/v1/campaigns/${board.id}/bids`, { token }));
  expect(data.map(({ amount }) => amount)).toEqual([70, 80]);
});

test("uploadWorkPicture sends the bytes as they are", async () => {
  const board = await aBoard(api);
  const order = await board.reach("confirmed", "ann");
  const { buffer } = Uint8Array.from(pictureFiles["image/png"]);

  const { data } = await aWorker("ann").client.uploadWorkPicture(order.no, buffer);

  expect(
    (await api.send("GET", `/v1/pictures/${data.id}`, { token: workerToken("ann") })).body,
  ).toEqual(pictureFiles["image/png"]);
});

test("watchHall shows tasks under its tag as they are posted, taken and given back", async () => {
  const van = { tags: ["van"] };
  const board = await aBoard(api, { items: [task("a", van), task("other")] });
  const { keys } = watchHall(aWorker("watcher"), board, { tag: "van" });
  await expect.poll(keys).toEqual(["a"]);

  await done(board.post(task("b", van)));
  await expect.poll(keys).toEqual(["b", "a"]);
  const order = await done(board.grab({ sub: "ann", ...van }));
  await expect.poll(keys).toEqual(["b"]);
  await done(board.work(order, "cancel"));

  await expect.poll(keys).toEqual(["b", "a"]);
});

test("watchHall shows more on request, and a dropped task is back only if it is open", async () => {
  const items = Array.from({ length: 25 }, (_, at) => task(`t${at}`));
  const board = await aBoard(api, { items });
  const { watch, hall, keys } = watchHall(aWorker("watcher"), board);
  await expect.poll(keys).toHaveLength(20);
  expect(hall().hasMore).toBe(true);

  await watch.more();
  expect([keys().length, hall().hasMore]).toEqual([25, false]);
  await done(board.grab("ann", "t24"));
  watch.drop("t24");
  watch.drop("t23");

  expect(keys()[0]).toBe("t22");
  await expect.poll(() => keys()[0]).toBe("t23");
});

test("watchHall tells of a failed first read, recovers, and is silent once stopped", async () => {
  const board = await aBoard(api);
  const worker = aWorker("watcher");
  worker.wire.next(loseRequest);
  const [stopped, running] = [watchHall(worker, board), watchHall(worker, board)];
  await expect.poll(stopped.keys).toEqual(["a"]);
  expect(stopped.results.map(({ ok }) => ok)).toEqual([false, true]);

  stopped.watch.stop();
  await done(board.post(task("b")));

  await expect.poll(running.keys).toEqual(["b", "a"]);
  expect(stopped.keys()).toEqual(["a"]);
});

test("watchHall on a draft says that it is not found, and shows it once published", async () => {
  const board = await aDraftBoard(api);
  const { results, keys } = watchHall(aWorker("watcher"), board);
  await expect.poll(() => results.map(codeOf)).toContain("not_found");

  await done(board.admin("POST", "/publish"));

  await expect.poll(keys).toEqual(["a"]);
});
