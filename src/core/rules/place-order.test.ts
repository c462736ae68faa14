import { expect, test } from "vitest";
import { aSale, start } from "../../../test/support/a-sale.ts";

test("a sale opens at its opening instant, and not a millisecond before", () => {
  const sale = aSale({ opensAt: start + 1 });
  expect(sale.order("ann")).toBeRefused("not_open");

  sale.advance({ milliseconds: 1 });

  expect(sale.order("ann")).toMatchObject({ status: "held" });
});

test("a sale is closed from its closing instant", () => {
  const sale = aSale({ closesAt: start + 1 });
  expect(sale.order("ann")).toMatchObject({ status: "held" });

  sale.advance({ milliseconds: 1 });

  expect(sale.order("bob")).toBeRefused("closed");
});

test("a paused sale whose time has run out is closed, since it will not resume", () => {
  expect(aSale({ status: "paused", closesAt: start }).order("ann")).toBeRefused("closed");
});

test("a hold taken at the last moment lasts its whole time", () => {
  const sale = aSale({ closesAt: start + 1, holdSeconds: 60 });

  expect(sale.order("ann")).toMatchObject({ holdUntil: start + 60_000 });
});

test("a shopper at their limit is told so, rather than to wait for stock", () => {
  const sale = aSale({ stock: 1 });
  sale.order("ann");

  expect(sale.order("ann")).toBeRefused("limit_reached");
});
