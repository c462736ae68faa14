import { describe, expect, test } from "vitest";
import { aPerformance, codesOf } from "../../../../test/support/a-performance.ts";
import { start } from "../../../../test/support/a-sale.ts";

describe("a refund", () => {
  test("of one seat puts it on sale, voids its ticket and leaves the other", () => {
    const show = aPerformance();
    const order = show.buy("ann", ["A1", "A2"]);

    const rest = show.refund(order, { lines: [{ item: "", quantity: 1, seats: ["A1"] }] });

    expect(rest.status).toBe("confirmed");
    expect(show.taken()).toEqual(["A2"]);
    expect(codesOf(order).map((code) => show.checkIn(order, {}, code).verdict)).toEqual([
      "refunded",
      "admitted",
    ]);
  });

  test("of some seats must say which, and takes each only once", () => {
    const show = aPerformance();
    const order = show.buy("ann", 2);
    const byCount = { lines: [{ item: "a", quantity: 1 }] };
    const byId = { tickets: [`${order.no}-1`] };

    expect(show.refund(order, byCount).errors).toMatchObject([{ field: "lines" }]);
    expect(show.refund(order, byId).status).toBe("confirmed");
    expect(show.refund(order, byId).errors).toMatchObject([{ field: "tickets" }]);
  });

  test("of some standing places takes unused tickets first", () => {
    const show = aPerformance();
    const order = show.buy("ann", { item: "floor", quantity: 2 });
    show.checkIn(order, {}, codesOf(order)[1]);

    show.refund(order, { lines: [{ item: "floor", quantity: 1 }] });

    expect(show.checkIn(order).verdict).toBe("refunded");
    expect(show.admitted()).toBe(1);
  });

  test.each([
    [undefined, ["A1"]],
    [true, []],
    [false, ["A1", "A2"]],
  ])("of a used and an unused seat with restock %s blocks %j", (restock, blocked) => {
    const show = aPerformance();
    const order = show.buy("ann", ["A1", "A2"]);
    show.checkIn(order);

    show.refund(order, { restock });

    expect([show.taken(), show.admitted()]).toEqual([blocked, 0]);
    show.unblock("A1", "A2");
    expect(show.stock()).toMatchObject({ total: 8, available: 8 });
  });

  test("by the shopper is for unused tickets, until the performance begins", () => {
    const startsAt = new Date(start + 1000).toISOString();
    const show = aPerformance({ rules: { shopperRefunds: true, startsAt } });
    const [used, early, late] = ["ann", "bob", "cat"].map((userId) => show.buy(userId, 1));
    show.checkIn(used);
    show.advance({ milliseconds: 999 });
    expect(show.refundOwn(used)).toBeRefused("wrong_state");
    expect(show.refundOwn(early).status).toBe("refunded");

    show.advance({ milliseconds: 1 });

    expect(show.refundOwn(late)).toBeRefused("closed");
  });
});
