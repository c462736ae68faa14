import { afterAll, expect, test } from "vitest";
import { kinds } from "../../src/kinds/index.ts";
import { discardRehearsal, removeRows, sweepRehearsals } from "../../src/store/discard.ts";
import { verdict } from "../support/api.ts";
import { row, seated, standing, ticketingSteps, upTo } from "../support/performances.ts";
import { codePrize, drawTerms, importSheet, offerTerms, prize } from "../support/promotions.ts";
import { answersOf, rehearsalSteps } from "../support/rehearsals.ts";
import { startStack } from "../support/stack.ts";

const stack = await startStack();
const { api, nodes, sql } = stack;
afterAll(stack.stop);

const { copyOf, run, everyRow } = rehearsalSteps(stack);
const { store } = nodes[0].engine;
const hours = 3_600_000;
const tomorrow = new Date(Date.now() + 24 * hours).toISOString();
const task = (key, more) => ({ key, name: key, price: 500, stock: 2, ...more });

const campaigns = {
  "a sale that is still a draft, and opens tomorrow": [
    5,
    () =>
      api.draft({
        opensAt: tomorrow,
        rules: { requiresAddress: true },
        items: [standing(3, "a"), { ...standing(2, "free"), price: 0 }],
      }),
  ],
  "a sale behind a waiting room": [
    3,
    () => api.sale({ stock: 3, waitingRoom: { admitPerSecond: 100 } }),
  ],
  "a performance with named tickets, one seat sold and one blocked": [
    7,
    async () => {
      const { performance, purchase, manage } = ticketingSteps(api);
      const id = await performance({
        items: [seated(row("A", upTo(6))), standing(2)],
        rules: { namedTickets: true, startsAt: tomorrow },
      });
      await purchase(id, "ann", { holders: [{ name: "Ann", document: "X1234567" }] });
      expect(verdict(await manage(id, "POST", "/seats/block", { seats: ["A6"] }))).toBe("200");
      return id;
    },
  ],
  "a board with tags and a head start": [
    4,
    () =>
      api.sale({
        kind: "tasks",
        rules: { mode: "priority", headStart: [{ minLevel: 3, seconds: 3600 }] },
        items: [task("a/1", { tags: ["van"] }), task("b", { appearsAt: tomorrow })],
      }),
  ],
  "a board with bidding": [
    4,
    () =>
      api.sale({
        kind: "tasks",
        rules: { mode: "bidding", biddingSeconds: 86_400 },
        items: [task("a/1"), task("b")],
      }),
  ],
  "a bargain": [2, () => api.sale(offerTerms({ item: { stock: 2 } }))],
  "a bargain down to nothing, which reserves its stock": [
    3,
    () =>
      api.sale(offerTerms({ item: { stock: 3, floorPrice: 0 }, rules: { reserveStock: true } })),
  ],
  "a draw of goods and codes, on granted chances only": [
    4,
    async () => {
      const items = [prize("mug", 1_000_000, { stock: 2 }), codePrize("code", 0)];
      const id = await api.sale(
        drawTerms({ items, rules: { chancesTotal: 0, consolation: "code" } }),
      );
      await importSheet(api, id, "codes", "code\nSECRET-1\nSECRET-2");
      return id;
    },
  ],
};

test.each(Object.keys(campaigns))("%s sells out, and every row is as before", async (name) => {
  const [units, create] = campaigns[name];
  const id = await create();
  const before = await everyRow();

  const findings = await run(id, { live: 2 });

  expect(findings.audit).toEqual({ ok: true, problems: [] });
  expect(findings.stock).toMatchObject({ total: units, sold: units });
  expect(findings.crowd).toMatchObject({ ending: "finished", live: { opened: 2, dropped: 0 } });
  expect(findings.crowd.lastSoldMs).toBeGreaterThan(0);
  const answers = findings.crowd.steps.flatMap((step) => Object.keys(step.answers));
  expect(answers.filter((answer) => !/^(20|409|410|503)/.test(answer))).toEqual([]);
  expect(await everyRow()).toEqual(before);
});

test("more rows than one chunk holds are all removed", async () => {
  const id = await ticketingSteps(api).performance({ items: [{ ...standing(520), price: 0 }] });
  const before = await everyRow();

  const findings = await run(id, { shoppers: 520, connections: 64 });

  expect(answersOf(findings, "action")[201]).toBe(520);
  expect(await everyRow()).toEqual(before);
});

test("a copy's orders and refunds are in no search, and go with it", async () => {
  const id = await api.sale();
  const { body: real } = await api.order(id, "bea");
  const before = await everyRow();
  const copy = await copyOf(id);
  const { body: order } = await api.order(copy.id, "bea", copy.as("bea"));
  await api.confirm(order);
  expect(verdict(await api.admin("POST", `/orders/${order.no}/refund`))).toBe("200");
  const numbers = ({ body }) => body.data.map(({ no }) => no);

  expect(numbers(await api.shopper("bea", "GET", "/v1/orders"))).toEqual([real.no]);
  expect(numbers(await api.admin("GET", "/orders?person=bea"))).toEqual([real.no]);
  expect(numbers(await api.admin("GET", "/orders?limit=1"))).toEqual([real.no]);
  expect(numbers(await api.admin("GET", `/orders?campaignId=${copy.id}`))).toEqual([]);
  expect(await api.all("/refunds")).toEqual([]);
  expect((await api.all("/campaigns")).map(({ id }) => id)).not.toContain(copy.id);

  await expect
    .poll(async () => (await api.admin("DELETE", `/rehearsals/${copy.id}`)).body.isGone)
    .toBe(true);
  expect(await everyRow()).toEqual(before);
});

test("nothing removes a real campaign, or a copy that is in use", async () => {
  const id = await api.sale();
  await api.confirm((await api.order(id, "ann")).body);
  const copy = await copyOf(id);
  const before = await everyRow();

  expect(verdict(await api.admin("DELETE", `/rehearsals/${id}`))).toBe("404 not_found");
  await removeRows({ store, kinds }, id);
  await removeRows({ store, kinds }, copy.id);

  expect(await everyRow()).toEqual(before);
  await api.admin("DELETE", `/rehearsals/${copy.id}`);
});

async function sweepUntilGone(id, now) {
  await expect
    .poll(async () => {
      await sweepRehearsals({ store, kinds }, now);
      return sql(`select id from campaigns where id = '${id}'`);
    })
    .toEqual([]);
}

test("a copy that was left behind is swept after six hours, and no sooner", async () => {
  const id = await api.sale();
  const copy = await copyOf(id);

  await sweepRehearsals({ store, kinds }, Date.now() + 5.9 * hours);
  expect(verdict(await api.order(copy.id, "ann", copy.as("ann")))).toBe("201");

  await sweepUntilGone(copy.id, Date.now() + 6.1 * hours);
  expect(verdict(await api.order(id, "ann"))).toBe("201");
});

test("once its removal has begun a copy takes no order, and the next sweep finishes it", async () => {
  const id = await api.sale();
  const before = await everyRow();
  const copy = await copyOf(id);
  await api.order(copy.id, "ann", copy.as("ann"));

  await discardRehearsal(store, copy.id);

  expect(verdict(await api.order(copy.id, "bob", copy.as("bob")))).toBe("404 not_found");
  await sweepUntilGone(copy.id, Date.now());
  expect(await everyRow()).toEqual(before);
});
