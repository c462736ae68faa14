import { expect, test } from "vitest";
import { crowd, tally, verdict } from "../support/api.ts";
import { numbersWon, placeDirectly, stream, untilGatesRefuse } from "../support/shoppers.ts";
import { restart, stackForTest } from "../support/sites.ts";
import { SqlTap } from "../support/sql-tap.ts";

const tap = new SqlTap();

test("a winner's repeat returns the same order after sell-out, close and restart", async () => {
  const stack = await stackForTest({}, tap.wrap);
  const { api } = stack;
  const id = await api.sale({ stock: 5 });
  const everyone = () => crowd(5, (index) => api.order(id, `winner-${index}`, { key: "first" }));
  const told = async () => (await everyone()).map(({ status, body }) => [status, body.no]);
  const first = (await everyone()).map(({ body }) => [201, body.no]);

  await untilGatesRefuse(api, tap, id);
  expect(await told(), "after sell-out").toEqual(first);

  await api.admin("POST", `/campaigns/${id}/close`);
  expect(await told(), "after close").toEqual(first);

  await restart(stack, tap.wrap);
  expect(await told(), "at a cold gate").toEqual(first);
  await untilGatesRefuse(api, tap, id);
  expect(await told(), "at a rebuilt gate").toEqual(first);

  expect(verdict(await api.order(id, "winner-0", { key: "second" }))).toBe("409 closed");
  expect(await api.stock(id)).toEqual({ total: 5, available: 0, held: 5, sold: 0 });
});

test("a repeat sent the moment that the last unit is won returns that order", async () => {
  const { api } = await stackForTest();
  const id = await api.sale({ stock: 100 });

  const pairs = await stream(300, 50, async (index) => {
    const send = () => api.order(id, `shopper-${index}`, { key: "first" });
    const first = await send();
    return first.status === 201 ? [[first.body.no, (await send()).body.no]] : [];
  });

  expect(pairs.flat()).toHaveLength(100);
  expect(pairs.flat().filter(([first, repeat]) => first !== repeat)).toEqual([]);
});

test("a rebuilt gate knows every winner, when there are more than one re-base step holds", async () => {
  const stack = await stackForTest({}, tap.wrap);
  const { api, nodes } = stack;
  const id = await api.sale({ stock: 5200 });
  const named = (count, prefix) => Array.from({ length: count }, (_, index) => prefix + index);
  // The step of 5,000 ends among these 400.
  const late = () => crowd(400, (index) => api.order(id, `late-${index}`, { key: "first" }));
  await placeDirectly(nodes[0], id, named(4800, "early-"));
  const first = await late();
  expect(tally(first)).toEqual({ 201: 400 });

  await restart(stack, tap.wrap);
  expect(numbersWon(await late()), "while it catches up").toEqual(numbersWon(first));

  // Those repeats taught the gate their names, so start it from nothing once more.
  await restart(stack, tap.wrap);
  await untilGatesRefuse(api, tap, id);
  expect(numbersWon(await late()), "once it has").toEqual(numbersWon(first));
});
