import { expect, test } from "vitest";
import { mebibyte } from "./byte-cache.ts";
import { ShortCache } from "./short-cache.ts";

async function keysKept(mebibytes, textLengths) {
  const cache = new ShortCache(mebibytes, async (key) => [
    { details: new Map([["text", "x".repeat(textLengths[key])]]) },
  ]);
  for (const key of Object.keys(textLengths)) await cache.get(key);
  return Object.keys(textLengths).filter((key) => cache.latest(key));
}

test("the oldest values go once the loaded bytes pass the limit, however few they are", async () => {
  const length = 0.4 * mebibyte;

  expect(await keysKept(2, { a: length, b: length, c: length })).toEqual(["b", "c"]);
});

test("a value that is larger than the limit is kept alone", async () => {
  expect(await keysKept(1, { a: 1, b: mebibyte })).toEqual(["b"]);
});

test("a load that ends after its key was dropped is not kept", async () => {
  let loads = 0;
  const cache = new ShortCache(1, async () => ++loads);

  const first = cache.get("a");
  cache.drop("a");

  expect([await first, await cache.get("a")]).toEqual([1, 2]);
});
