import { describe, expect, test } from "vitest";
import { start } from "../../../../test/support/a-sale.ts";
import { aDraw } from "../../../../test/support/promotion-rules.ts";
import { anAddress } from "../../../../test/support/shorthand.ts";

const day = { seconds: 86_400 };
const sticker = { key: "sticker", oddsPpm: 0, stock: 2 };
const released = (perDay, carryOver, terms) =>
  aDraw({ prizes: [{ stock: 7, daily: { perDay, carryOver } }], ...terms });

function dayByDay(draw, days) {
  return Array.from({ length: days }, () => {
    draw.advance(day);
    return draw.drawAll();
  });
}

describe("a daily release", () => {
  test.each([
    [true, [3, 2, 1, 0]],
    [false, [2, 2, 2, 0]],
  ])("with carryOver %s gives %j after a day that left one", (carryOver, expected) => {
    const draw = released(2, carryOver);
    draw.draw();

    expect(dayByDay(draw, 4)).toEqual(expected);
  });

  test.each([true, false])("comes at the campaign's midnight (carryOver: %s)", (carryOver) => {
    const draw = released(2, carryOver, { now: Date.parse("2027-01-01T23:59:59.999+08:00") });
    expect(draw.drawAll()).toBe(2);
    expect(draw.draw()).toMatchObject({
      code: "sold_out",
      detail: expect.stringContaining("tomorrow"),
    });

    draw.advance({ milliseconds: 1 });

    expect(draw.drawAll()).toBe(2);
  });

  test("counts from the day that the draw opens", () => {
    const draw = released(2, true, { opensAt: start + 2 * 86_400_000 });

    expect(dayByDay(draw, 3)).toEqual([0, 2, 2]);
  });

  test.each([true, false])("is not used up by a gift (carryOver: %s)", (carryOver) => {
    const draw = released(2, carryOver);

    draw.give("ann");

    expect(draw.drawAll()).toBe(2);
  });

  test("is not raised by a gift that lapses", () => {
    const draw = released(2, true, { holdSeconds: 60 });
    draw.give("ann");

    draw.advance({ seconds: 60 });

    expect(draw.drawAll()).toBe(2);
  });

  test.each([true, false])(
    "gives that day's unclaimed prizes again (carryOver: %s)",
    (carryOver) => {
      const draw = released(2, carryOver, { holdSeconds: 60 });
      draw.drawAll();

      draw.advance({ seconds: 60 });

      expect(draw.drawAll()).toBe(2);
    },
  );

  test.each([
    [true, 2],
    [false, 0],
  ])("with carryOver %s gains %i from yesterday's unclaimed prizes", (carryOver, expected) => {
    const draw = released(2, carryOver, { holdSeconds: 86_460 });
    draw.drawAll();
    expect(dayByDay(draw, 1)).toEqual([2]);

    draw.advance({ seconds: 60 });

    expect(draw.drawAll()).toBe(expected);
  });

  test("is not raised by a prize that is written off", () => {
    const draw = aDraw({
      prizes: [{ delivery: "webhook", daily: { perDay: 1, carryOver: true } }],
    });

    const order = draw.run("refundOrder", { no: draw.draw().orderNo, restock: false });

    expect([order.status, draw.drawAll()]).toEqual(["refunded", 0]);
  });
});

describe("when the prize rolled cannot be given", () => {
  const outcomes = (draw, count, userId) =>
    Array.from({ length: count }, () => {
      const { prize, downgrade, code } = draw.draw(userId);
      return code ?? `${prize} ${downgrade}`;
    });

  test("the consolation prize stands in while it lasts", () => {
    const draw = aDraw({ prizes: [{ stock: 1 }, sticker], rules: { consolation: "sticker" } });

    expect(outcomes(draw, 4)).toEqual([
      "a null",
      "sticker prize_gone",
      "sticker prize_gone",
      "all_held",
    ]);
  });

  test("someone at the cap gets the consolation prize, and then nothing", () => {
    const rules = { consolation: "sticker", maxWinsPerUser: 1 };
    const draw = aDraw({ prizes: [{}, sticker], rules });

    expect(outcomes(draw, 4, "ann")).toEqual([
      "a null",
      "sticker cap_reached",
      "sticker cap_reached",
      "null cap_reached",
    ]);
    expect(outcomes(draw, 1, "bob")).toEqual(["a null"]);
  });

  test("the consolation prize does not count towards the cap", () => {
    const rules = { consolation: "sticker", maxWinsPerUser: 1 };
    const draw = aDraw({ prizes: [{ stock: 0 }, sticker], rules });
    expect(draw.draw("ann").prize).toBe("sticker");

    draw.run("editItem", { key: "a", stock: 1 });

    expect(draw.draw("ann").prize).toBe("a");
  });

  test("a prize that was left unclaimed still counts towards the cap, and a gift does not", () => {
    const draw = aDraw({ rules: { maxWinsPerUser: 1 } });
    draw.give("ann");
    expect(outcomes(draw, 1, "ann")).toEqual(["a null"]);

    draw.advance({ seconds: 7 * 86_400 });

    expect(draw.stock().available).toBe(10);
    expect(outcomes(draw, 1, "ann")).toEqual(["null cap_reached"]);
  });

  test("an empty pool spends no chance, and a prize with no odds does not fill it", () => {
    const draw = aDraw({ prizes: [{ stock: 0 }, sticker], rules: { chancesTotal: 1 } });
    expect(draw.draw("ann")).toBeRefused("sold_out");

    draw.run("editItem", { key: "a", stock: 1 });

    expect(draw.draw("ann")).toMatchObject({ number: 1, prize: "a" });
  });
});

describe("a prize", () => {
  const claim = (draw, { orderNo: no }, address = anAddress) =>
    draw.run("claimPrize", { no, address });

  test("of goods is held for a week, and then returns to the pool", () => {
    const draw = aDraw({ prizes: [{ stock: 1 }] });
    const win = draw.draw("ann");
    expect(draw.orderOf(win)).toMatchObject({ status: "held", amount: 0, userId: "ann" });
    draw.advance({ seconds: 7 * 86_400 - 1 });
    expect(draw.draw("bob")).toBeRefused("all_held");

    draw.advance({ seconds: 1 });

    expect(claim(draw, win)).toBeRefused("wrong_state");
    expect(draw.draw("bob").prize).toBe("a");
  });

  test("of goods can be claimed after the close, and its address corrected until it is sent", () => {
    const draw = aDraw();
    const win = draw.draw("ann");
    draw.run("setStatus", { status: "closed" });
    const fulfil = () => draw.run("fulfilOrder", { no: win.orderNo, trackingNumber: null });
    expect(fulfil()).toBeRefused("wrong_state");

    expect(claim(draw, win).status).toBe("confirmed");
    claim(draw, win, { ...anAddress, city: "Leeds" });

    expect(fulfil()).toMatchObject({ status: "fulfilled", address: { city: "Leeds" } });
    expect(claim(draw, win)).toBeRefused("wrong_state");
  });

  test("by webhook is confirmed at once, takes no address, and returns when refunded", () => {
    const draw = aDraw({ prizes: [{ delivery: "webhook", stock: 1 }] });
    const win = draw.draw("ann");
    expect(draw.orderOf(win).status).toBe("confirmed");
    expect(claim(draw, win)).toBeRefused("wrong_state");
    expect(draw.draw()).toBeRefused("sold_out");

    draw.run("refundOrder", { no: win.orderNo, restock: true });

    expect(draw.drawAll()).toBe(1);
  });

  test("cannot be ordered", () => {
    expect(aDraw().run("placeOrder", {})).toBeRefused("wrong_state");
  });
});
