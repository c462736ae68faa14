import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { aBoard, bidding, done, elapse, task } from "../support/task-boards.ts";

const seed = Number(process.env.RUSHGATE_TEST_SEED ?? 1);
const rounds = 2 * Number(process.env.RUSHGATE_TEST_RUNS ?? 20);
const commandsAtOnce = 10;
const cap = 2;

const stack = await startStackWithMovableTime();
const { api, inSeconds } = stack;
afterAll(stack.stop);

const isUnfinished = ({ status }) => ["held", "confirmed", "submitted"].includes(status);
const taskOf = ({ lines }) => lines[0].item;

function seededPicker() {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: rounds * commandsAtOnce * 12 });
  return (choices) => choices[numbers.pop() % choices.length];
}

/** Each sends one command. The likelier ones are listed more than once. */
function commandsOn(board, isBidding, pick, keys, orders) {
  const worker = () => ({ sub: pick([..."uvwxyz"]), level: pick([0, 1]), tags: ["van"] });
  const key = () => pick(keys.slice(-5));
  const soon = () => pick([null, null, inSeconds(100), inSeconds(400)]);
  const win = () =>
    isBidding ? board.bid(worker(), pick([40, 60, 100]), key()) : board.grab(worker(), key());
  /** Mostly on an order that it suits, and sometimes on any. */
  function on(status, act) {
    const suited = orders.filter((order) => order.status === status);
    return () => (suited.length > 0 ? act(pick([...suited, pick(orders)])) : win());
  }
  function post() {
    const terms = {
      stock: pick([1, 1, 3]),
      tags: pick([[], ["van"]]),
      appearsAt: pick([null, null, inSeconds(30)]),
      grabUntil: soon(),
      workSeconds: pick([null, 80]),
    };
    keys.push(`t${keys.length}`);
    return board.post(task(keys.at(-1), terms));
  }
  const edits = () => [
    { stock: pick([1, 2, 4]) },
    { price: pick([50, 100]), tags: pick([[], ["van"], ["cold"]]) },
    { grabUntil: soon() },
    isBidding ? { biddingEndsAt: inSeconds(50) } : { deadline: soon() },
  ];
  return [
    ...Array(5).fill(win),
    ...Array(4).fill(on("held", (order) => board.work(order, "accept"))),
    ...Array(3).fill(on("confirmed", (order) => board.work(order, "submit"))),
    ...Array(2).fill(on("submitted", (order) => board.dispatch(order, "approve"))),
    on("submitted", (order) => board.dispatch(order, "reject")),
    on(pick(["held", "confirmed"]), (order) => board.work(order, "cancel")),
    on(pick(["held", "confirmed", "submitted"]), (order) => board.dispatch(order, "release")),
    on(pick(["held", "confirmed"]), (order) => board.dispatch(order, "extend", { seconds: 30 })),
    post,
    () => board.edit(key(), pick(edits())),
    () => (pick([0, 1, 2]) ? board.assign(worker().sub, key()) : board.withdraw(key())),
  ];
}

/** Counts from the orders alone, with none of the product's code. */
function expectWithinLimits(orders) {
  const live = orders.filter((order) => isUnfinished(order) || order.status === "fulfilled");
  const places = live.map((order) => `${order.userId} ${taskOf(order)}`);
  expect(new Set(places).size, "one place each").toBe(places.length);
  const holders = orders.filter(isUnfinished).map(({ userId }) => userId);
  const overCap = holders.filter((one) => holders.filter((other) => other === one).length > cap);
  expect(overCap).toEqual([]);
  return live;
}

const coolDown = { drops: 3, withinSeconds: 200, seconds: 50 };

test.each([
  ["priority", { mode: "priority", headStart: [{ minLevel: 1, seconds: 10 }], coolDown }],
  ["bidding", bidding({ biddingSeconds: 60, regrab: true }).rules],
])("random commands on a board with %s end in a clean audit", async (mode, rules) => {
  const replay = `To replay: RUSHGATE_TEST_SEED=${seed} npx vitest run test/api/tasks-seeded.test.ts`;
  const board = await aBoard(api, { rules, perUserLimit: cap, holdSeconds: 90 });
  const [pick, keys] = [seededPicker(), ["a"]];
  let orders = [];

  for (let round = 1; round <= rounds; round++) {
    const commands = commandsOn(board, mode === "bidding", pick, keys, orders);
    // Sent together, so that they share batches.
    const answers = await Promise.all(
      Array.from({ length: commandsAtOnce }, () => pick(commands)()),
    );
    expect(answers.filter(({ status }) => status >= 500).map(verdict), replay).toEqual([]);
    if (round % 3 === 0) await elapse(stack, pick([20, 45, 70]));
    orders = await board.orders();
    expectWithinLimits(orders);
  }

  await done(board.admin("POST", "/close"));
  await elapse(stack, 10_000);
  orders = await board.orders();
  const live = expectWithinLimits(orders);
  const tasks = await api.all(`/campaigns/${board.id}/items`);
  expect(
    tasks.map(({ key, held, sold }) => [key, held, sold]),
    replay,
  ).toEqual(tasks.map(({ key }) => [key, 0, live.filter((order) => taskOf(order) === key).length]));
  const open = tasks.filter((item) => item.available > 0 && item.task.phase === "open");
  expect(await board.open(), replay).toEqual(open.map(({ key }) => key));
  expect((await board.admin("GET", "/audit")).body, replay).toEqual({ ok: true, problems: [] });
  const steps = orders.flatMap(({ history }) => history.map(({ status }) => status));
  expect(new Set(steps).size, "the run reached most statuses").toBeGreaterThanOrEqual(4);
});
