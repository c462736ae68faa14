import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { startStackWithMovableTime } from "../support/movable-time.ts";
import { bargainSteps } from "../support/promotions.ts";
import { anAddress } from "../support/shorthand.ts";
import { restart } from "../support/sites.ts";

const stack = await startStackWithMovableTime();
const { api, advance } = stack;
afterAll(stack.stop);

const { offer, start, help, buy, look } = bargainSteps(api);

test.each([false, true])(
  "three helps reach the floor and hold a unit at it (reserved: %s)",
  async (reserveStock) => {
    const id = await offer({ rules: { reserveStock } });
    const { body: bargain } = await start(id, "ann", { name: "Ann Lee" });
    expect(bargain).toMatchObject({ status: "open", price: 1000, cutsMade: 0, name: "A**e" });
    expect(verdict(await help(bargain, "ann"))).toBe("403 forbidden");

    const first = await help(bargain, "bob", { key: "once" });
    expect((await help(bargain, "bob", { key: "once" })).body).toEqual(first.body);
    expect(verdict(await help(bargain, "bob"))).toBe("409 already_helped");
    const others = [await help(bargain, "cat"), await help(bargain, "dan")];

    expect([first, ...others].reduce((sum, { body }) => sum + body.cut, 0)).toBe(600);
    const won = await look(bargain);
    expect(won).toMatchObject({ status: "won", price: 400, cutsMade: 3, helps: { length: 3 } });
    const { body: order } = await api.shopper("ann", "GET", `/v1/orders/${won.orderNo}`);
    expect(order).toMatchObject({
      status: "held",
      amount: 400,
      notices: [{ type: "bargain_won" }],
    });
    expect(Date.parse(order.holdUntil) - Date.parse(others[1].body.at)).toBe(86_400_000);
    expect(verdict(await help(bargain, "eve"))).toBe("409 wrong_state");
    expect((await api.confirm(order)).body.status).toBe("confirmed");
    expect(await api.stock(id)).toMatchObject({ available: 9, sold: 1 });
    await api.expectCleanAudit(id);
  },
);

test.each([false, true])(
  "an early purchase lapses, the bargain goes on, and late money still buys (reserved: %s)",
  async (reserveStock) => {
    const curve = { firstHelps: 1, sharePercent: 50 };
    const id = await offer({ holdSeconds: 60, rules: { buyEarly: true, reserveStock, curve } });
    const { body: bargain } = await start(id, "ann", { body: { item: "a", address: anAddress } });
    await help(bargain, "bob");
    const { body: order } = await buy(bargain, "ann");
    expect(order).toMatchObject({ amount: 700, address: anAddress, bargain: { stage: "bought" } });
    await api.expectCleanAudit(id);

    await advance({ seconds: 60 });

    await expect.poll(() => look(bargain)).toMatchObject({ status: "open", price: 700 });
    expect((await help(bargain, "cat")).body.number).toBe(2);
    await api.expectCleanAudit(id);
    expect((await api.confirm(order)).body).toMatchObject({ status: "confirmed", amount: 700 });
    expect(await look(bargain)).toMatchObject({ status: "bought", orderNo: order.no });
    await api.expectCleanAudit(id);
  },
);

test("a reservation ends with its bargain, and the unit goes to the next", async () => {
  const id = await offer({
    item: { stock: 1 },
    rules: { reserveStock: true, lifetimeSeconds: 60 },
  });
  const { body: bargain } = await start(id, "ann");
  expect(verdict(await start(id, "bob"))).toBe("410 all_held");

  await advance({ seconds: 60 });

  await expect.poll(async () => verdict(await start(id, "bob"))).toBe("201");
  expect((await look(bargain)).status).toBe("expired");
  await api.expectCleanAudit(id);
});

test("people whose ids differ only in case or a space are different friends", async () => {
  const id = await offer({ item: { cuts: 9 }, rules: { helpsPerDay: 1 } });
  const [{ body: first }, { body: second }] = [await start(id, "ann"), await start(id, "bob")];

  for (const userId of ["Ann", "ann ", "安😀"]) {
    expect(verdict(await help(first, userId, { key: "same", name: "😀安😀" }))).toBe("201");
    expect(verdict(await help(second, userId))).toBe("409 limit_reached");
  }

  expect((await look(first)).helps.map(({ name }) => name)).toEqual(Array(3).fill("😀**😀"));
});

// Last, since its new nodes do not have the moved time.
test("starts and helps are repeated after sell-out, the close and a restart", async () => {
  const id = await offer({ item: { stock: 1, cuts: 1, floorPrice: 0 } });
  const { body: bargain } = await start(id, "ann", { key: "once" });
  const { body: other } = await start(id, "cat", { key: "once" });
  const { body: cut } = await help(bargain, "bob", { key: "once" });
  async function expectRepeats(refusal) {
    expect(verdict(await start(id, "cat"))).toBe(refusal);
    expect(verdict(await help(other, "bob"))).toBe(refusal);
    expect((await start(id, "cat", { key: "once" })).body.id).toBe(other.id);
    expect((await help(bargain, "bob", { key: "once" })).body).toEqual(cut);
    expect(verdict(await help(other, "bob", { key: "once" }))).toBe("422 key_reused");
  }

  await expectRepeats("410 sold_out");
  await api.admin("POST", `/campaigns/${id}/close`);
  await expectRepeats("409 closed");
  await restart(stack);
  await expectRepeats("409 closed");
  await api.expectCleanAudit(id);
});
