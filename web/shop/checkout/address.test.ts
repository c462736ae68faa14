import { expect, test } from "vitest";
import { faultOf, toAddress } from "./address.ts";

const address = { recipient: "Ann", phone: "6123 4567", street: "1 Orchard Road" };

test("an address needs no city, and a blank one is left out", () => {
  expect(toAddress({ ...address, city: " \u200b" })).toEqual(address);
});

test.each([" ", "\u3000", "\u200b", "\u3164"])("a street of %j is missing", (street) => {
  expect(faultOf({ ...address, street }, "street")).toBe("missing");
});
