import { createHash, createHmac } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { crowd, verdict } from "../support/api.ts";
import { listSteps } from "../support/lists.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { chosen, row, seated, ticketingSteps } from "../support/performances.ts";

const { api, advance, inSeconds, stop } = await startStackWithMovableTime();
afterAll(stop);

const { enter, join, entryOf, withdraw, offerOf, ballotOf, remind } = listSteps(api);
const waitlist = { offerSeconds: 600 };
const restock = (id, stock) => api.admin("PATCH", `/campaigns/${id}/items/a`, { stock });
const statusOf = async (id, userId) => (await entryOf(id, userId)).status;

test("a refunded unit is offered to the first who waits, and to the next when that lapses", async () => {
  const id = await api.sale({ stock: 1, waitlist });
  expect(verdict(await enter(id, "bob"))).toBe("409 wrong_state");
  const { body: order } = await api.order(id, "ann");
  await api.confirm(order);
  const joined = await join(id, "bob", { key: "first" });
  await join(id, "cat");
  expect(await entryOf(id, "cat")).toMatchObject({ status: "waiting", place: 2, orderNo: null });

  await api.refund(order);

  const offered = await entryOf(id, "bob");
  expect(offered).toMatchObject({ id: joined.id, status: "offered" });
  expect(await offerOf(offered)).toMatchObject({ status: "held", amount: 100, entryId: joined.id });
  expect(await join(id, "bob", { key: "first" })).toEqual(offered);
  expect(await entryOf(id, "cat")).toMatchObject({ place: 1 });
  expect((await api.order(id, "dan")).body.code).toBe("all_held");

  await advance({ seconds: 601 });
  await expect.poll(() => statusOf(id, "cat")).toBe("offered");
  expect(await statusOf(id, "bob")).toBe("lapsed");
  await api.confirm(await offerOf(await entryOf(id, "cat")));
  expect(await statusOf(id, "cat")).toBe("bought");
  await api.expectCleanAudit(id);
});

test("a party that does not fit keeps its rank, and stock that fits nobody goes on sale", async () => {
  const id = await api.sale({ stock: 0, perUserLimit: 4, waitlist });
  await join(id, "ann", { quantity: 3 });
  await join(id, "bob");
  const leaver = await join(id, "cat");
  expect((await withdraw(leaver)).body.status).toBe("withdrawn");
  expect((await api.admin("GET", `/campaigns/${id}/demand`)).body.items).toEqual([
    { item: "a", entries: 2, units: 4, short: 4, worth: 400 },
  ]);

  await restock(id, 2);

  expect(await entryOf(id, "ann")).toMatchObject({ status: "waiting", place: 1 });
  expect(await statusOf(id, "bob")).toBe("offered");
  expect(verdict(await api.order(id, "dan"))).toBe("201");
  await restock(id, 5);
  expect(await statusOf(id, "ann")).toBe("offered");
  await api.expectCleanAudit(id);
});

test("a party gets seats together unless it allows a split, and pays before the start", async () => {
  const { performance, purchase } = ticketingSteps(api);
  const startsAt = inSeconds(300);
  const items = [seated(row("A", [1, 2, 3]))];
  const id = await performance({ items, waitlist, rules: { startsAt } });
  const orders = await crowd(3, (index) => purchase(id, `owner${index}`, chosen(`A${index + 1}`)));
  await join(id, "ann", { quantity: 2 });
  await join(id, "bob", { quantity: 2, allowSplit: true });

  await api.refund(orders[0]);
  await api.refund(orders[2]);

  expect(await statusOf(id, "ann")).toBe("waiting");
  const offer = await offerOf(await entryOf(id, "bob"));
  expect(offer.lines[0].seats.toSorted()).toEqual(["A1", "A3"]);
  expect(offer.holdUntil).toBe(startsAt);
  await api.expectCleanAudit(id);
});

test("a ballot keeps its seed until the draw, and offers down the ranks that anyone can recompute", async () => {
  const ballot = { entriesCloseAt: inSeconds(60), offerSeconds: 600, reviewSeconds: 60 };
  const id = await api.sale({ stock: 3, ballot });
  const entries = await crowd(12, (index) =>
    join(id, `user${index}`, { headers: { "rushgate-device": `device${Math.max(index, 1)}` } }),
  );
  expect(verdict(await enter(id, "user0"))).toBe("409 limit_reached");
  expect((await api.order(id, "ann")).body.code).toBe("not_open");
  const open = await ballotOf(id);
  expect(open).toMatchObject({ state: "open", seed: null, digest: null });

  await advance({ seconds: 61 });
  expect((await enter(id, "late")).body.code).toBe("closed");
  const { groups } = (await api.admin("GET", `/campaigns/${id}/entries/groups`)).body;
  const { ids } = groups.find(({ type }) => type === "device");
  expect(ids.toSorted()).toEqual([entries[0].id, entries[1].id].sort());
  await api.admin("POST", `/campaigns/${id}/entries/exclude`, { ids, reason: "One phone" });
  await advance({ seconds: 60 });
  await expect.poll(async () => (await api.stock(id)).held).toBe(3);
  await expect.poll(async () => (await ballotOf(id)).state).toBe("drawn");

  const { seed, digest } = await ballotOf(id);
  const sha256 = (text) => createHash("sha256").update(text).digest("hex");
  expect(sha256(`${seed}:0`)).toBe(open.commitment);
  const sealed = (await api.send("GET", `/v1/campaigns/${id}/ballot/entries`)).body.data;
  expect(
    sealed.reduce(
      (before, { id, item, quantity }) => sha256(JSON.stringify([before, id, item, quantity])),
      open.commitment,
    ),
  ).toBe(digest);
  for (const { id, rank } of sealed) {
    const hash = createHmac("sha256", `${seed}:${digest}:`).update(id).digest("hex");
    expect(rank).toBe(Number.parseInt(hash.slice(0, 13), 16));
  }
  const ranked = sealed.toSorted((first, second) => first.rank - second.rank);
  expect(ranked.map(({ status }) => status)).toEqual([
    ...Array(3).fill("offered"),
    ...Array(7).fill("waiting"),
  ]);

  const entryAt = (place) => entries.find(({ id }) => id === ranked[place].id);
  expect((await withdraw(entryAt(0))).body.status).toBe("withdrawn");
  expect(await statusOf(id, entryAt(3).userId)).toBe("offered");
  expect(await entryOf(id, entryAt(5).userId)).toMatchObject({ place: 2 });
  await restock(id, 10);
  expect(verdict(await api.order(id, "ann"))).toBe("201");
  await api.expectCleanAudit(id);
});

test("only those who set a reminder in time can order", async () => {
  const id = await api.sale({ opensAt: inSeconds(120), registration: { closesAt: inSeconds(60) } });
  expect((await remind(id, "ann")).body).toEqual({ rounds: [0], registered: true });
  await advance({ seconds: 61 });
  expect((await remind(id, "bob")).body).toEqual({ rounds: [0], registered: false });
  await advance({ seconds: 60 });

  expect((await api.order(id, "bob")).body).toMatchObject({ code: "not_eligible" });
  expect(verdict(await api.order(id, "ann"))).toBe("201");
  expect((await api.admin("GET", `/campaigns/${id}/demand`)).body.reminders).toEqual({
    people: 2,
    byRound: [2],
  });
});
