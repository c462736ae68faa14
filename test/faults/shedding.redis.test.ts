// The short form of the overload in `npm run test:faults`. It runs the last build.
import { expect, test } from "vitest";
import { describeOverload, runOverload } from "../chaos/overload/overload.ts";

test("a flooded node with a slow store sheds with 503, stays small, and settles payments", async () => {
  const result = await runOverload("postgres", { requests: 28_000 });

  expect(result.breaches, describeOverload(result)).toEqual([]);
}, 600_000);
