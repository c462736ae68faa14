import { expect, test } from "vitest";
import { faultOf, toAddress } from "./address.ts";

const address = { recipient: "Ann", phone: "6123 4567", street: "1 Orchard Road" };

test("an address needs no city, and a blank one is left out", () => {
  expect(toAddress({ ...address, city: " \u200b" })).toEqual(address);
});

test.each([" ", "\u3000", "\u200b", "\u3164"])("a street of %j is missing", (street) => {
  expect(faultOf({ ...address, street }, "street")).toBe("missing");
});

test.each([
  [{}, "missing", undefined],
  [{ region: "-" }, "missing", undefined],
  [{ region: "浙江" }, undefined, undefined],
  [{ region: "新疆维吾尔自治区" }, "excluded", undefined],
  [{ country: "singapore" }, undefined, undefined],
  [{ country: "Japan", region: "Osaka" }, undefined, "excluded"],
])("where shipping depends on the place, %j has the faults %s and %s", (place, region, country) => {
  const regions = [
    { names: ["新疆", "Japan"], excluded: true },
    { names: ["Singapore"], price: 9 },
  ];
  const fault = (field) => faultOf({ ...address, ...place }, field, { price: 5, regions });

  expect([fault("region"), fault("country")]).toEqual([region, country]);
});
