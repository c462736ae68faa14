import { expect, test } from "vitest";
import { Loaded } from "./loaded.ts";

test("a row that was never loaded throws, even once it has been asked for", () => {
  const items = new Loaded("item");
  expect(() => items.find("a")).toThrow('item "a" was not loaded');

  items.want("a");

  expect(() => items.find("a")).toThrow('item "a" was not loaded');
});

test("a row that the loader looked for and did not set is absent", () => {
  const items = new Loaded("item");
  items.want("here");
  items.want("gone");

  items.takeWanted();
  items.set("here", { price: 1 });

  expect(items.get("here")).toEqual({ price: 1 });
  expect(items.find("gone")).toBeUndefined();
  expect(() => items.get("gone")).toThrow("does not exist");
});

test("each key goes to the loader once, so that loading comes to an end", () => {
  const items = new Loaded("item");
  items.want("a");
  items.want("a");
  expect(items.takeWanted()).toEqual(["a"]);

  items.want("a");

  expect(items.takeWanted()).toEqual([]);
});

test("a row that arrived by another way is not fetched again", () => {
  const items = new Loaded("item");
  items.want("a");

  items.set("a", { price: 1 });

  expect(items.takeWanted()).toEqual([]);
  expect(items.get("a")).toEqual({ price: 1 });
});
