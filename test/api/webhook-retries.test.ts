import { afterAll, expect, onTestFinished, test } from "vitest";
import { sweepOutbox } from "../../src/engine/outbox/sweep.ts";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { addReceiver, allowLoopback, isSignedWith } from "../support/webhooks.ts";

const { api, nodes, advance, stop } = await startStackWithMovableTime(allowLoopback);
afterAll(stop);

const [hour, day] = [3600, 86_400];
const secondsToWait = ({ nextAttemptAt, attempts }) =>
  (Date.parse(nextAttemptAt) - Date.parse(attempts.at(-1).at)) / 1000;

async function aReceiverAnswering(...reply) {
  return Object.assign(await addReceiver(api, {}, onTestFinished), { reply: () => reply });
}

test("a delivery backs off, keeps its id, gives up, and can be replayed", async () => {
  const receiver = await aReceiverAnswering(500);
  const { id } = await receiver.sendTest();
  const schedule = [5, 300, 1800, ...[2, 5, 10, 14, 20, 24].map((hours) => hours * hour)];

  for (const [index, seconds] of schedule.entries()) {
    const wait = secondsToWait(await receiver.afterAttempts(index + 1));
    expect(wait).toBeGreaterThanOrEqual(seconds);
    expect(wait).toBeLessThanOrEqual(seconds * 1.2);
    await advance({ seconds: Math.ceil(wait) });
  }
  expect(await receiver.afterAttempts(10)).toMatchObject({ status: "failed", nextAttemptAt: null });

  await api.admin("POST", `${receiver.path}/deliveries/${id}/replay`);
  expect(secondsToWait(await receiver.afterAttempts(11))).toBeLessThanOrEqual(6);
  receiver.reply = () => [200];
  await advance({ seconds: 6 });
  const delivery = await receiver.afterAttempts(12);

  expect(delivery).toMatchObject({ type: "test", status: "done" });
  expect(delivery.attempts.slice(-2)).toMatchObject([
    { outcome: "HTTP 500" },
    { outcome: "HTTP 200" },
  ]);
  expect(receiver.ids()).toEqual(Array(12).fill(`msg_${id}`));
  expect(receiver.requests.map(({ body }) => body)).toEqual(Array(12).fill(delivery.body));
  expect(receiver.requests.every((request) => isSignedWith(receiver.secret, request))).toBe(true);
});

test.each([
  ["in seconds", () => "120", 120, 120],
  ["as a date", () => new Date(Date.now() + 600_000).toUTCString(), 570, 600],
  ["up to a day", () => "99999999999", day, day],
  ["unless it is sooner than the schedule", () => "0", 5, 6],
  ["unless it makes no sense", () => "soon", 5, 6],
])("Retry-After is heeded %s", async (_, header, least, most) => {
  const receiver = await aReceiverAnswering(429, {}, { "retry-after": header() });
  await receiver.sendTest();

  const wait = secondsToWait(await receiver.afterAttempts(1));

  expect(wait).toBeGreaterThanOrEqual(least);
  expect(wait).toBeLessThanOrEqual(most);
});

test("a 410 disables the endpoint, and what happens meanwhile is not kept for it", async () => {
  const receiver = await aReceiverAnswering(410);
  const id = await api.sale();
  await api.order(id, "ann");
  expect(await receiver.afterAttempts(1)).toMatchObject({ status: "failed" });
  expect(await api.all("/webhooks")).toMatchObject([{ disabled: true }]);
  await api.order(id, "bob");
  for (const action of ["test", "replay"]) {
    expect(verdict(await api.admin("POST", `${receiver.path}/${action}`))).toBe("409 wrong_state");
  }

  receiver.reply = () => [200];
  await api.admin("PATCH", receiver.path, { disabled: false });
  await api.order(id, "cat");

  await expect.poll(receiver.log).toMatchObject([{ status: "done" }, { status: "failed" }]);
  expect(receiver.events().map(({ data }) => data.userId)).toEqual(["ann", "cat"]);
  // The holds would otherwise end in a later test.
  await api.admin("POST", `/campaigns/${id}/cancel`, {});
  await expect.poll(() => api.stock(id)).toMatchObject({ held: 0 });
});

test("replaying the undelivered sends the failed and the waiting, and not the delivered", async () => {
  const receiver = await aReceiverAnswering(200);
  const ids = [];
  for (const status of [200, 503, 410]) {
    receiver.reply = () => [status, {}, { "retry-after": "3600" }];
    ids.push((await receiver.sendTest()).id);
    await receiver.afterAttempts(1);
  }
  const listed = async (query) =>
    (await api.admin("GET", `${receiver.path}/deliveries?${query}`)).body;
  expect((await listed("status=pending")).data).toMatchObject([{ id: ids[1] }]);
  const page = await listed("limit=2");
  expect(page.data).toMatchObject([{ id: ids[2] }, { id: ids[1] }]);
  expect((await listed(`cursor=${page.nextCursor}`)).data).toMatchObject([{ id: ids[0] }]);
  receiver.reply = () => [200];
  await api.admin("PATCH", receiver.path, { disabled: false });

  expect((await api.admin("POST", `${receiver.path}/replay`)).body).toEqual({ replayed: 2 });

  await receiver.drained();
  expect(receiver.ids().slice(3).sort()).toEqual(ids.slice(1).map((id) => `msg_${id}`));
});

test("one endpoint's delivery cannot be replayed through another", async () => {
  const [first, second] = [await aReceiverAnswering(200), await aReceiverAnswering(200)];
  const { id } = await first.sendTest();

  const answer = await api.admin("POST", `${second.path}/deliveries/${id}/replay`);

  expect(verdict(answer)).toBe("404 not_found");
});

test("after a rotation both secrets sign for a day, and then only the new one", async () => {
  const receiver = await aReceiverAnswering(200);
  const { secret } = (await api.admin("POST", `${receiver.path}/rotate`)).body;
  async function signatures() {
    await receiver.sendTest();
    await receiver.afterAttempts(1);
    return [receiver.secret, secret].map((each) => isSignedWith(each, receiver.requests.at(-1)));
  }

  await advance({ seconds: day - hour });
  // Another node learns of a rotation within half a second.
  await expect.poll(signatures).toEqual([true, true]);
  await advance({ seconds: hour });
  await expect.poll(signatures).toEqual([false, true]);
});

test("the log is kept for 30 days", async () => {
  const receiver = await aReceiverAnswering(200);
  const { engine } = nodes[0];
  await receiver.sendTest();
  await receiver.drained();
  await advance({ seconds: 2 * day });
  const { id } = await receiver.sendTest();
  await receiver.drained();

  await advance({ seconds: 29 * day });
  await sweepOutbox(engine.store, engine.clock.now());

  expect(await receiver.log()).toMatchObject([{ id }]);
});
