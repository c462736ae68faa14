import { expect, onTestFinished, test, vi } from "vitest";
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

test("a load that is running is dropped under a prefix too, and is shared until then", async () => {
  let loads = 0;
  const cache = new ShortCache(1, async () => ++loads);

  const before = [cache.get("sale:a"), cache.get("sale:a")];
  cache.dropUnder("sale:");

  expect(await Promise.all([...before, cache.get("sale:a")])).toEqual([1, 1, 2]);
});

/** A cache that has loaded "old", and whose later loads are `reload`. */
async function aLoadedCache(reload) {
  let now = 1;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const load = vi.fn(reload).mockResolvedValueOnce("old");
  const cache = new ShortCache(1, load);
  await cache.get("a");
  return { cache, load, wait: (ms) => (now += ms) };
}

test("a failure is kept for half a second, and the last value outlives it", async () => {
  const { cache, load, wait } = await aLoadedCache(() => Promise.reject(new Error("down")));

  for (const ms of [500, 499, 1]) {
    wait(ms);
    await expect(cache.get("a")).rejects.toThrow("down");
  }

  expect(load).toHaveBeenCalledTimes(3);
  expect(cache.latest("a")).toBe("old");
});

test.each([
  [1499, "old"],
  [1500, undefined],
])("asked after %i ms, the last value is %s for as long as a reload takes", async (ms, value) => {
  const { cache, wait } = await aLoadedCache(() => new Promise(() => {}));
  wait(ms);
  expect(cache.latest("a")).toBe(value);

  wait(10_000);

  expect(cache.latest("a")).toBe(value);
});
