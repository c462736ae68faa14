import { bls12_381 } from "@noble/curves/bls12-381.js";
import { expect, test } from "vitest";
import { published } from "../../../test/support/beacon.ts";
import { isBeaconSignature } from "./signature.ts";

const { round, signature } = published;

test("a round that drand published is accepted", () => {
  expect(isBeaconSignature(round, signature)).toBe(true);
});

test.each([
  ["another round's", round + 1, signature],
  ["in upper case, which would give other ranks", round, signature.toUpperCase()],
  ["uncompressed", round, bls12_381.G1.Point.fromHex(signature).toHex(false)],
  ["the point at infinity", round, "c0".padEnd(96, "0")],
  ["no point", round, "undefined"],
])("a signature is refused that is %s", (_, otherRound, other) => {
  expect(isBeaconSignature(otherRound, other)).toBe(false);
});
