import { afterAll, expect, test } from "vitest";
import { verdict } from "../support/api.ts";
import { bargainSteps } from "../support/promotions.ts";
import { startStack } from "../support/stack.ts";

const { api, stop } = await startStack();
afterAll(stop);

const { offer, start, help, look } = bargainSteps(api);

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
