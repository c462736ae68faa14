import { afterAll, expect, onTestFinished, test } from "vitest";
import { Pace, positionOf } from "../../src/client/line-estimate.ts";
import { tokenFor } from "../support/api.ts";
import { aClient, aStorage, codeOf } from "../support/clients.ts";
import { drawSteps } from "../support/promotions.ts";
import { buy } from "../support/shorthand.ts";
import { startStack } from "../support/stack.ts";

const { api, nodes, stop } = await startStack({ challengeWork: "2000" });
afterAll(stop);

const one = buy(["a", 1]);
const waitingRoom = { admitPerSecond: 50, passesPerUnit: 1 };
const aSale = (stock, terms) =>
  api.sale({ items: [{ key: "a", name: "A", price: 100, stock }], waitingRoom, ...terms });
const aShopper = (userId, options) => aClient(nodes[0], { token: tokenFor(userId), ...options });
const edit = (id, terms) => api.admin("PATCH", `/campaigns/${id}`, terms);
const inAnHour = () => new Date(Date.now() + 3_600_000).toISOString();
const until = (read) => expect.poll(read, { timeout: 20_000 });

const sent = ({ wire }, method, end) =>
  wire.requests.filter((request) => request.method === method && request.url.endsWith(end));

function watch({ client }, id, options = {}) {
  const turns = [];
  const room = client.watchRoom(id, options, (turn) => turns.push(turn));
  onTestFinished(room.stop);
  const reach = (stage) => until(() => turns.at(-1)?.stage).toBe(stage);
  return { ...room, turns, reach };
}

/** Resolves once a whole further look at the room has ended. */
async function anotherLook(shopper) {
  const before = sent(shopper, "GET", "/queue").length;
  await until(() => sent(shopper, "GET", "/queue").length).toBeGreaterThan(before + 1);
}

/** A sale whose only pass is someone else's. */
async function aFullRoom() {
  const id = await aSale(1);
  const first = aShopper("first");
  await watch(first, id).reach("admitted");
  return { id, first };
}

test("an early place survives a reload, and its pass buys once and is not renewed", async () => {
  const id = await aSale(5, {
    opensAt: inAnHour(),
    perUserLimit: 2,
    challenge: { when: "always" },
  });
  const storage = aStorage();
  const before = aShopper("ann", { storage });
  await watch(before, id).reach("early");
  before.client.close();

  const [ann, otherTab] = [aShopper("ann", { storage }), aShopper("ann", { storage })];
  const room = watch(ann, id);
  await room.reach("early");
  expect(sent(ann, "POST", "/queue")).toEqual([]);
  await edit(id, { opensAt: new Date().toISOString() });
  await room.reach("admitted");
  expect(sent(ann, "POST", "/challenges")).toEqual([]);

  expect(codeOf(await otherTab.client.placeOrder(id, one))).toBe("ok");
  expect(sent(otherTab, "POST", "/queue")).toEqual([]);
  const posts = sent(ann, "POST", "/queue").length;
  await room.reach("used");
  await anotherLook(ann);
  expect(sent(ann, "POST", "/queue")).toHaveLength(posts);

  room.join();
  await room.reach("admitted");
});

test("a place is not handed to the next person on the device", async () => {
  const id = await aSale(5);
  const storage = aStorage();
  await watch(aShopper("ann", { storage }), id).reach("admitted");

  await watch(aShopper("bob", { storage }), id, { join: false }).reach("outside");
});

test("an order waits for its turn, and is resent as revised under the same key", async () => {
  const { id } = await aFullRoom();
  const ann = aShopper("ann");
  const waits = [];
  let note = "Before";

  const onWait = (wait) => waits.push(wait);
  const ordering = ann.client.placeOrder(id, one, { onWait, revise: () => ({ ...one, note }) });
  await until(() => waits.at(-1)).toMatchObject({ reason: "pass_required", turn: { position: 1 } });
  note = "Corrected";
  await edit(id, { waitingRoom: { ...waitingRoom, passesPerUnit: 2, headStartSeconds: 0 } });

  expect(await ordering).toMatchObject({ ok: true, data: { note: "Corrected" } });
  expect(ann.wire.keys()).toEqual([ann.wire.keys()[0], ann.wire.keys()[0]]);
});

test("a waiting order ends when it is aborted, all is sold, or the room is switched off", async () => {
  const [selling, opening] = [await aFullRoom(), await aFullRoom()];
  const leaving = new AbortController();
  const [ann, bob, cat] = ["ann", "bob", "cat"].map((name) => aShopper(name));
  const aborted = ann.client.placeOrder(selling.id, one, { signal: leaving.signal });
  const late = bob.client.placeOrder(selling.id, one);
  const freed = cat.client.placeOrder(opening.id, one);
  const dan = aShopper("dan");
  const unfinished = dan.client.placeOrder(opening.id, one, { revise: () => undefined });
  for (const shopper of [ann, bob, cat, dan])
    await until(() => sent(shopper, "POST", "/queue").length).toBeGreaterThan(0);

  leaving.abort();
  expect(codeOf(await aborted)).toBe("pass_required");
  expect(ann.client.unansweredOrder(selling.id)).toBeUndefined();

  const { no, amount } = (await selling.first.client.placeOrder(selling.id, one)).data;
  await api.admin("POST", `/orders/${no}/confirm`, { reference: "paid", amount });
  await edit(opening.id, { waitingRoom: null });
  expect([codeOf(await late), codeOf(await freed)]).toEqual(["sold_out", "ok"]);
  expect(codeOf(await unfinished)).toBe("pass_required");
  expect(sent(dan, "POST", "/orders")).toHaveLength(1);
});

test("a pass that runs out is reported, and a later order joins again", async () => {
  const id = await aSale(5, { waitingRoom: { ...waitingRoom, passSeconds: 1 } });
  const ann = aShopper("ann");
  await watch(ann, id).reach("expired");
  expect(sent(ann, "POST", "/queue")).toHaveLength(1);
  await edit(id, { waitingRoom });

  expect(codeOf(await ann.client.placeOrder(id, one))).toBe("ok");
});

test("one pass serves for several draws", async () => {
  const id = await drawSteps(api).lottery({
    rules: { chancesTotal: 3 },
    waitingRoom: { admitPerSecond: 50 },
  });
  const ann = aShopper("ann");

  expect([await ann.client.draw(id), await ann.client.draw(id)].map(codeOf)).toEqual(["ok", "ok"]);

  expect(sent(ann, "POST", "/queue")).toHaveLength(1);
});

test("a place is shown once to each line that has not seen it", async () => {
  const id = await aSale(5, { opensAt: inAnHour() });
  const ann = aShopper("ann");
  await watch(ann, id).reach("early");
  const fromAnotherLine = async (send) => {
    const response = await send();
    return { ...response, body: JSON.stringify({ ...JSON.parse(response.body), begunAt: 1 }) };
  };

  ann.wire.next(...Array(4).fill(fromAnotherLine));
  await until(() => ann.wire.faults).toEqual([]);
  await anotherLook(ann);

  const places = sent(ann, "POST", "/queue").map(({ body }) => JSON.parse(body).place);
  expect(places).toEqual([undefined, expect.any(String)]);
});

test("someone who may not join is told why", async () => {
  const room = watch(aShopper("ann"), await aSale(5, { eligibility: { tags: ["fan"] } }));

  await room.reach("refused");

  expect(room.turns.at(-1).problem.code).toBe("not_eligible");
});

test("a position is read off the marks, and a wait off the rate at which people got in", () => {
  const line = {
    state: "admitting",
    admitPerSecond: 100,
    begunAt: 1,
    waiting: 201,
    marks: [10, 20, 120],
  };
  const positions = [5, 10, 15, 70, 120, 500].map((rank) => positionOf(rank, line));
  expect(positions).toEqual([1, 1, 51, 151, 201, 202]);

  const pace = new Pace();
  pace.note({ ...line, admitted: 0 }, 0);
  expect(pace.waitMs(200)).toBe(2000);
  pace.note({ ...line, admitted: 20 }, 10_000);
  expect(pace.waitMs(200)).toBe(100_000);
  pace.note({ ...line, admitted: 20 }, 35_000);
  expect(pace.waitMs(200)).toBeNull();
});
