import { expect, test } from "vitest";
import { Keyring } from "./vault.ts";

const keyring = new Keyring("one secret");

test("sealed text opens only under its secret and purpose, and never looks the same twice", () => {
  const sealed = keyring.seal("prize code", "兑换码 123");

  expect(new Keyring("one secret").unseal("prize code", sealed)).toBe("兑换码 123");
  expect(new Keyring("another secret").unseal("prize code", sealed)).toBeUndefined();
  expect(keyring.unseal("webhook secret", sealed)).toBeUndefined();
  expect(keyring.seal("prize code", "兑换码 123")).not.toBe(sealed);
});

test("sealed text with any byte changed, or cut short anywhere, does not open", () => {
  const bytes = Buffer.from(keyring.seal("prize code", "123"), "base64url");

  for (const [index, byte] of bytes.entries()) {
    for (const damaged of [bytes.with(index, byte ^ 1), bytes.subarray(0, index)]) {
      expect(
        keyring.unseal("prize code", Buffer.from(damaged).toString("base64url")),
      ).toBeUndefined();
    }
  }
});
