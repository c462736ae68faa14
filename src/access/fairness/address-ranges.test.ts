import fc from "fast-check";
import ipaddr from "ipaddr.js";
import { expect, test } from "vitest";
import { subscriberOf } from "../../http/client-address.ts";
import { AddressRanges, neighbourhoodOf, normaliseRange, showAddress } from "./address-ranges.ts";

test.each([
  ["203.0.113.7", "203.0.113.7/32"],
  ["203.0.113.7/24", "203.0.113.0/24"],
  ["203.0.113.200/25", "203.0.113.128/25"],
  ["203.0.113.7/8", "203.0.0.0/8"],
  ["::ffff:203.0.113.7", "203.0.113.7/32"],
  ["::FFFF:cb00:7107/120", "203.0.113.0/24"],
  ["2001:DB8:0:1:2:3:4:5", "2001:db8:0:1::/64"],
  ["2001:db8:0:1::5/128", "2001:db8:0:1::/64"],
  ["2001:0db8:00ab:00cd::/48", "2001:db8:ab::/48"],
  ["2001:db8::/16", "2001::/16"],
  ["fe80::1%eth0", "fe80::/64"],
])("%s is spelt %s", (text, range) => {
  expect(normaliseRange(text)).toBe(range);
  expect(normaliseRange(range)).toBe(range);
});

test.each([
  ...["", "/", "/24", "example.com", "203.0.113", "203.0.113.256", " 203.0.113.7", "2001:db8"],
  ...["3405803783", "0xcb.0.113.7", "203.0.113.07", "203.0.113.7:80", "[2001:db8::1]", "1::2::3"],
  ...["203.0.113.0/", "203.0.113.0/33", "203.0.113.0/-8", "203.0.113.0/2e1", "203.0.113.0/24/24"],
  ...["0.0.0.0/0", "203.0.113.0/7", "::/0", "2001::/15", "2001::/129", "::ffff:203.0.113.7/103"],
])("%j is not a range that can be blocked", (text) => {
  expect(normaliseRange(text)).toBeUndefined();
});

const ranges = new AddressRanges();
for (const range of ["203.0.113.128/25", "203.0.113.200/32", "255.0.0.0/8"])
  ranges.set(range, range);
for (const range of ["2001:db8:ab::/48", "2001:db8:ab:ffff::/64", "ffff::/16"])
  ranges.set(range, range);

test.each([
  ["203.0.113.127", []],
  ["203.0.113.128", ["203.0.113.128/25"]],
  ["203.0.113.255", ["203.0.113.128/25"]],
  ["203.0.114.0", []],
  ["::ffff:203.0.113.200", ["203.0.113.128/25", "203.0.113.200/32"]],
  ["255.255.255.255", ["255.0.0.0/8"]],
  ["2001:db8:aa:ffff::1", []],
  ["2001:db8:ab:fffe::1", ["2001:db8:ab::/48"]],
  ["2001:db8:ab:ffff:1:2:3:4", ["2001:db8:ab::/48", "2001:db8:ab:ffff::/64"]],
  ["2001:db8:ac::", []],
  ["ffff:ffff:ffff:ffff::", ["ffff::/16"]],
  // The same numbers as 203.0.113.200.
  ["0:0:cb00:71c8::", []],
  ["cb:0:71:c8::", []],
])("%s is in %j", (address, holding) => {
  expect(ranges.holding(subscriberOf(address))).toEqual(holding);
});

test.each([
  ["IPv4", 4, 8, 32],
  ["IPv6", 16, 16, 64],
])(
  "in %s, one bit puts an address out of a range just if it is in the prefix",
  (_family, size, shortest, longest) => {
    const bytes = fc.array(fc.integer({ min: 1, max: 255 }), { minLength: size, maxLength: size });
    fc.assert(
      fc.property(bytes, (given) => {
        for (let length = shortest; length <= longest; length++) {
          const one = new AddressRanges();
          one.set(normaliseRange(`${ipaddr.fromByteArray(given)}/${length}`), "found");
          for (const bit of [0, length - 1, length, longest - 1].filter((bit) => bit < size * 8)) {
            const flipped = given.with(bit >> 3, given[bit >> 3] ^ (128 >> (bit % 8)));
            const address = subscriberOf(`${ipaddr.fromByteArray(flipped)}`);
            expect(one.holding(address)).toEqual(bit < length ? [] : ["found"]);
          }
        }
      }),
    );
  },
);

test("a connection with no address is in no range", () => {
  expect(ranges.holding("unknown")).toEqual([]);
});

test("an address is shown in a form that can be blocked", () => {
  expect(showAddress(subscriberOf("::ffff:203.0.113.7"))).toBe("203.0.113.7");
  expect(showAddress(subscriberOf("2001:db8:0:ab::7"))).toBe("2001:db8:0:ab::/64");
});

test.each([
  ["203.0.113.1", "203.0.113.254", true],
  ["203.0.113.1", "203.0.114.1", false],
  ["2001:db8:1:1::1", "2001:db8:1:ffff::1", true],
  ["2001:db8:1:1::1", "2001:db8:2:1::1", false],
])("%s and %s are neighbours: %s", (first, second, areNeighbours) => {
  const [one, other] = [first, second].map((address) => neighbourhoodOf(subscriberOf(address)));

  expect(one === other).toBe(areNeighbours);
});
