import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { crowd, tally } from "../support/api.ts";
import { best, row, ticketingSteps, upTo } from "../support/performances.ts";
import { startStack } from "../support/stack.ts";
import { transferSteps } from "../support/transfers.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { performance, purchase, scan } = ticketingSteps(api);
const { offer, accept, withdraw, received } = transferSteps(api);
const isDone = ({ status }) => status < 300;

test("accepting races a withdrawal, a refund, a scan and another taker, and at most one code ever admits", async () => {
  const rules = { transfers: true, shopperRefunds: true };
  const id = await performance({ seats: row("A", upTo(60)), rules });
  const cases = await crowd(60, async (at) => {
    const order = await purchase(id, `payer-${at}`, best(1));
    const [{ code }] = order.tickets;
    return { order, code, link: await offer(order.userId, order.no, [code]) };
  });

  const winners = await crowd(60, async (at) => {
    const { order, code, link } = cases[at];
    const calls = {
      first: () => accept(`first-${at}`, link),
      second: () => accept(`second-${at}`, link),
      withdrawal: () => withdraw(order.userId, order.no, link),
      refund: () => api.shopper(order.userId, "POST", `/v1/orders/${order.no}/refund`, {}),
      scan: () => scan(id, code),
    };
    const names = Object.keys(calls);
    // In the first ten, each call in turn finishes before the others start, so every outcome occurs.
    const leader = at < 10 ? names[at % 5] : undefined;
    const led = leader && (await calls[leader]());
    const answers = Object.fromEntries(
      await Promise.all(
        names.map(async (name, index) => {
          await sleep(((at + index) % 5) * (at % 3));
          return [name, name === leader ? led : await calls[name]()];
        }),
      ),
    );
    const done = names.filter((name) => isDone(answers[name]));
    const taken = [answers.first, answers.second].filter(isDone);
    // A transfer excludes all the others. A scan and a refund exclude each other.
    if (taken.length > 0) expect(done).toHaveLength(1);
    else expect([isDone(answers.scan), isDone(answers.refund)].sort()).toEqual([false, true]);

    const codes = [code, ...taken.map(({ body }) => body.tickets[0].code)];
    const later = await Promise.all(codes.map((each) => scan(id, each)));
    expect(later.map(isDone)).toEqual(taken.length > 0 ? [false, true] : [false]);
    return done;
  });

  expect(new Set(winners.flat()).size).toBe(5);
  await api.expectCleanAudit(id);
});

test("a transfer races an operator's refund, and no code is left that admits", async () => {
  const id = await performance({ seats: row("A", upTo(30)), rules: { transfers: true } });

  await crowd(30, async (at) => {
    const order = await purchase(id, `payer-${at}`, best(1));
    const [{ code }] = order.tickets;
    const link = await offer(order.userId, order.no, [code]);
    const [taken, refund] = await Promise.all([
      accept(`taker-${at}`, link),
      sleep(at % 10).then(() => api.refund(order)),
    ]);

    expect(refund.body).toMatchObject({ status: "refunded", userId: order.userId });
    for (const each of [code, ...(taken.body.tickets ?? []).map((ticket) => ticket.code)])
      expect((await scan(id, each)).body.verdict).toBe("refunded");
    expect(await received(`taker-${at}`)).toEqual([]);
  });

  await api.expectCleanAudit(id);
});

test("accepting many links while ordering stays within the limit, and one document gets one ticket", async () => {
  const rules = { transfers: true, namedTickets: true };
  const id = await performance({ seats: row("A", upTo(40)), perUserLimit: 2, rules });
  const holders = (document) => [{ name: "A holder", document }];
  const links = await crowd(20, async (at) => {
    const order = await purchase(id, `payer-${at}`, { ...best(1), holders: holders(`PAYER${at}`) });
    return offer(order.userId, order.no, [order.tickets[0].id]);
  });

  const [greedy, twins] = await Promise.all([
    crowd(20, (at) =>
      at % 2
        ? accept("greedy", links[at >> 1], { holders: holders(`GREEDY${at}`) })
        : api.order(id, "greedy", { ...best(1), holders: holders(`GREEDY${at}`) }),
    ),
    crowd(10, (at) => accept(`twin-${at}`, links[10 + at], { holders: holders("SAME1") })),
  ]);

  expect(tally(greedy)).toEqual({ 201: 2, "409 limit_reached": 18 });
  expect(tally(twins)).toEqual({ 201: 1, "409 limit_reached": 9 });
  await api.expectCleanAudit(id);
});
