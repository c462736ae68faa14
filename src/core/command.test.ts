import { describe, expect, test } from "vitest";
import { anOrder, aSale, start } from "../../test/support/a-sale.ts";
import { refuse } from "./refusal.ts";

const cancel = ({ no }) => ({ type: "cancelOrder", input: { no, by: "shopper" } });
const confirm = ({ no, amount }, reference) => ({
  type: "confirmOrder",
  input: { no, amount, reference },
});

describe("in one batch, each command sees those before it:", () => {
  test("the last unit goes to the first to ask", () => {
    const [ann, bob] = aSale({ stock: 1 }).batch(anOrder("ann"), anOrder("bob"));

    expect(ann).toMatchObject({ status: "held" });
    expect(bob).toBeRefused("all_held");
  });

  test("a repeat gets the first order, and a new key meets the limit", () => {
    const request = anOrder("ann");

    const [first, repeat, another] = aSale().batch(request, request, anOrder("ann"));

    expect(repeat).toEqual(first);
    expect(another).toBeRefused("limit_reached");
  });

  test("a cancel frees both the stock and the shopper's limit", () => {
    const sale = aSale({ stock: 1 });

    const [, again] = sale.batch(cancel(sale.order("ann")), anOrder("ann"));

    expect(again).toMatchObject({ status: "held" });
  });

  test("a reference confirms once, and a second one is refused", () => {
    const sale = aSale();
    const order = sale.order("ann");

    const answers = sale.batch(confirm(order, "x"), confirm(order, "x"), confirm(order, "y"));

    expect(answers[1]).toEqual(answers[0]);
    expect(answers[2]).toBeRefused("wrong_state");
    expect(sale.stock()).toMatchObject({ held: 0, sold: 1 });
  });

  test("two late payments cannot take one shopper over the limit", () => {
    const sale = aSale();
    const [first] = sale.batch(cancel(sale.order("ann")));
    const [second] = sale.batch(cancel(sale.order("ann")));

    const answers = sale.batch(confirm(first, "x"), confirm(second, "y"));

    expect(answers).toMatchObject([{ status: "confirmed" }, { code: "limit_reached" }]);
  });

  test.each([
    ["the campaign", { type: "editCampaign", input: { perUserLimit: 1 } }],
    ["an item", { type: "editItem", input: { key: "a", perUserLimit: 1 } }],
  ])("a limit put on %s holds against a late payment", (_, setLimit) => {
    const sale = aSale({ perUserLimit: null });
    const [cancelled] = sale.batch(cancel(sale.order("ann")));
    sale.order("ann");

    const [, late] = sale.batch(setLimit, confirm(cancelled, "x"));

    expect(late).toBeRefused("limit_reached");
  });
});

describe("a command is only looked up by its key", () => {
  test("from its deadline on", () => {
    const sale = aSale({ perUserLimit: null });
    const order = sale.order("ann", { key: "known", deadline: start + 1 });

    expect(order).toMatchObject({ status: "held" });
    expect(sale.order("ann", { key: "known", deadline: start })).toEqual(order);
    expect(sale.order("ann", { key: "new", deadline: start })).toBeRefused("busy");
  });

  test("when the gate has refused it", () => {
    const sale = aSale({ perUserLimit: null });
    const order = sale.order("ann", { key: "known" });
    const pendingRefusal = refuse("sold_out");

    expect(sale.order("ann", { key: "known", pendingRefusal })).toEqual(order);
    expect(sale.order("ann", { key: "known", quantity: 2, pendingRefusal })).toBeRefused(
      "key_reused",
    );
    expect(sale.order("ann", { key: "new", pendingRefusal })).toBeRefused("sold_out");
  });
});
