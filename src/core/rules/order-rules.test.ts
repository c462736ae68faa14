import { expect, test } from "vitest";
import { aSale } from "../../../test/support/a-sale.ts";

test("stock released by an expired hold goes to the next buyer, and not a moment early", () => {
  const sale = aSale({ stock: 1, holdSeconds: 60 });
  sale.order("ann");

  sale.advance({ milliseconds: 59_999 });
  expect(sale.order("bob")).toBeRefused("all_held");

  sale.advance({ milliseconds: 1 });
  expect(sale.order("bob")).toMatchObject({ status: "held" });
});

test("shortening the campaign's hold time cuts no existing hold short", () => {
  const sale = aSale({ holdSeconds: 60 });
  sale.order("ann");

  sale.run("editCampaign", { holdSeconds: 1 });
  sale.advance({ seconds: 59 });

  expect(sale.stock()).toMatchObject({ held: 1 });
});

const no = "wrong_state";
const commandFor = (action) => (action === "expire" ? "wakeOrder" : `${action}Order`);

// Each row is the outcome of confirm, cancel, expire, fulfil and refund.
test.each([
  ["held", [], ["confirmed", "cancelled", "expired", no, no]],
  ["cancelled", ["cancel"], ["confirmed", no, no, no, no]],
  ["expired", ["expire"], ["confirmed", no, no, no, no]],
  ["confirmed", ["confirm"], [no, no, no, "fulfilled", "refunded"]],
  ["fulfilled", ["confirm", "fulfil"], [no, no, no, no, "refunded"]],
  ["refunded", ["confirm", "refund"], [no, no, no, no, no]],
])("a %s order moves only as the table says, and its stock with it", (_, steps, expected) => {
  const stockStateOf = { held: "held", confirmed: "sold", fulfilled: "sold" };

  const outcomes = ["confirm", "cancel", "expire", "fulfil", "refund"].map((action) => {
    // A hold of no time is due at once, so expiry is a move like the others.
    const sale = aSale({ stock: 1, holdSeconds: 0 });
    let order = sale.order("ann");
    const run = (step, reference) => {
      const input = step === "confirm" ? { amount: 100 } : { restock: true, by: "shopper" };
      return sale.run(commandFor(step), { ...input, no: order.no, reference });
    };
    for (const step of steps) order = run(step, "first");

    const answer = run(action, "second");

    const stockState = stockStateOf[answer.status ?? order.status] ?? "available";
    expect(sale.stock()).toMatchObject({
      total: 1,
      available: 0,
      held: 0,
      sold: 0,
      [stockState]: 1,
    });
    return answer.status ?? answer.code;
  });

  expect(outcomes).toEqual(expected);
});
