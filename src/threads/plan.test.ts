import { expect, test } from "vitest";
import { planThreads } from "./plan.ts";

test.each(["all", "api", "worker"])(
  "the threads of the role %s share exactly the pool's connections",
  (role) => {
    for (let databasePoolSize = 9; databasePoolSize <= 500; databasePoolSize++) {
      const shares = Object.values(planThreads({ databasePoolSize, role })).flat().filter(Boolean);
      const total = shares.flatMap(Object.values).reduce((sum, count) => sum + count);
      expect(total).toBe(databasePoolSize);
      for (const { write } of shares) expect(write).toBeGreaterThan(0);
    }
  },
);

test("with fewer than nine connections there is one thread", () => {
  expect(planThreads({ databasePoolSize: 8, role: "all" })).toBeUndefined();
});
