import { expect, onTestFinished, test } from "vitest";
import { Scratch } from "./scratch.ts";

test.each([100, 35_000])("with %i keys, a scratch map holds what a Map would", async (count) => {
  const scratch = new Scratch();
  onTestFinished(() => scratch.close());
  const [map, model] = [scratch.map(), new Map()];
  const keyOf = (index) => (index % count === 0 ? "" : `键 ${index % count}`);

  for (let step = 0; step < count * 3; step++) {
    const key = keyOf(step * 7919);
    if (step % 7 === 3) {
      if (map.take(key)?.uses !== model.get(key)?.uses) throw new Error(`${key} at step ${step}`);
      model.delete(key);
    } else {
      map.ensure(key, () => ({ uses: 0 })).uses += 1;
      model.set(key, { uses: (model.get(key)?.uses ?? 0) + 1 });
    }
  }

  const held = [];
  await map.visit(({ uses }, key) => held.push(`${key} ${uses}`));
  expect(held.sort()).toEqual(Array.from(model, ([key, { uses }]) => `${key} ${uses}`).sort());
});
